'use client'

import type { ReactNode } from 'react'
import {
  DescriptionList,
  DetailDrawer,
  FormDialog,
  type List,
  Loaded,
  TextareaField,
  Time,
} from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Badge, Button, CodeBlock, Notice, type Tone } from '@/components/ui'
import { approvalStatuses, approvalsConsole as m } from '@/lib/shared/messages/approvals-console'
import { common } from '@/lib/shared/messages/common'

type Status = keyof typeof approvalStatuses
const tones: Record<Status, Tone> = {
  pending: 'warning',
  approved: 'accent',
  used: 'success',
  denied: 'danger',
  expired: 'neutral',
}

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge tone={tones[status]}>{useT()(approvalStatuses[status])}</Badge>
}

export function RequestDrawer({ id, list }: { id: string; list: List }): ReactNode {
  const t = useT()
  const query = useOperation('approvals.get', { id }, { refetchInterval: 2000 })
  const decide = useAction('approvals.decide', { onSuccess: () => list.select(null) })
  const footer = query.data?.status === 'pending' && (
    <>
      <FormDialog
        trigger={<Button variant="danger">{t(m.decline)}</Button>}
        title={t(m.decline)}
        submitLabel={t(m.decline)}
        size="sm"
        danger
        defaultValues={{ comment: '' }}
        onSubmit={({ comment }) => decide.mutateAsync({ id, approve: false, comment })}
      >
        <TextareaField name="comment" label={t(m.comment)} hint={t(m.commentHint)} maxLength={1000} />
      </FormDialog>
      <Button
        variant="primary"
        disabled={!query.data.mayApprove}
        loading={decide.isPending}
        onClick={() => decide.mutate({ id, approve: true })}
      >
        {t(m.approve)}
      </Button>
    </>
  )
  return (
    <DetailDrawer list={list} title={query.data ? <code>{query.data.tool}</code> : t(m.title)} footer={footer}>
      <Loaded query={query}>
        {(request) => (
          <div className="space-y-5">
            {request.status === 'pending' && !request.mayApprove && <Notice>{t(m.ownCall)}</Notice>}
            <DescriptionList
              items={[
                [t(common.status), <StatusBadge key="status" status={request.status} />],
                [t(m.caller), request.caller],
                [t(m.key), request.keyName],
                [t(m.asked), <Time key="asked" value={request.createdAt} />],
                [t(m.expires), <Time key="expires" value={request.expiresAt} />],
                request.decidedBy !== null && [t(m.decidedBy), request.decidedBy],
                Boolean(request.comment) && [t(m.comment), request.comment],
                [t(common.description), request.description],
              ]}
            />
            <CodeBlock title={t(m.arguments)} code={request.arguments} className="max-h-none" />
          </div>
        )}
      </Loaded>
    </DetailDrawer>
  )
}
