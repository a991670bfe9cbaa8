'use client'

import { Download } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { ConfirmDialog, DescriptionList, DetailDrawer, type List, Time } from '@/components/patterns'
import { downloadUrl, useAction, useFormat, useOperation, useT } from '@/components/shell'
import { Button, Code, LinkButton } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { sessionPage as m } from '@/lib/shared/messages/subagents-console'
import { SessionConversation } from './session-conversation'

export function SessionDrawer({ list, id }: { list: List; id: string }): ReactNode {
  const t = useT()
  const format = useFormat()
  const session = useOperation('sessions.get', { id }).data
  const remove = useAction('sessions.delete', { success: common.deleted, onSuccess: () => list.select(null) })
  const footer = session && (
    <>
      {session.mayDelete && (
        <ConfirmDialog
          trigger={<Button variant="danger">{t(common.delete)}</Button>}
          title={t(m.deleteTitle)}
          description={t(m.deleteLoses)}
          confirmLabel={t(common.delete)}
          onConfirm={() => remove.mutateAsync({ id })}
        />
      )}
      <LinkButton href={downloadUrl('sessions.transcript', { id })} download icon={Download}>
        {t(m.transcript)}
      </LinkButton>
    </>
  )
  return (
    <DetailDrawer list={list} size="lg" title={session?.title || t(m.session)} footer={footer}>
      <div className="space-y-6">
        {session && (
          <DescriptionList
            items={[
              [t(m.sessionId), <Code key="id">{id}</Code>],
              [t(m.owner), session.owner],
              [t(common.created), <Time key="at" value={session.createdAt} />],
              session.executionId !== null && [
                t(m.execution),
                <Link key="run" className="link" href={`/workflows/executions/${session.executionId}`}>
                  {session.executionId}
                </Link>,
              ],
              [t(m.tokens), t(m.tokensInOut, { input: session.inputTokens, output: session.outputTokens })],
              session.cost > 0 && [t(m.cost), format.number(session.cost, 6)],
            ]}
          />
        )}
        <SessionConversation sessionId={id} />
      </div>
    </DetailDrawer>
  )
}
