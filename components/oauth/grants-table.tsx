'use client'

import { Plug } from 'lucide-react'
import type { ReactNode } from 'react'
import { type Column, ConfirmDialog, DataTable, EmptyState, type List, Time } from '@/components/patterns'
import type { Loading } from '@/components/patterns/empty-state'
import { type OperationOutput, useAction, useT } from '@/components/shell'
import { Badge, Button } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { oauthTexts as m } from '@/lib/shared/messages/oauth-console'

type Grants = OperationOutput<'oauth.listGrants'>
type Grant = Grants['items'][number]

interface GrantsTableProps {
  of: 'everyone' | 'oneself'
  list: List
  grants: Loading<Grants>
  filters?: ReactNode
  empty: { title: string; description: string }
}

export function GrantsTable({ of, list, grants, filters, empty }: GrantsTableProps): ReactNode {
  const t = useT()
  const revoke = useAction('oauth.revokeGrant', { success: m.ended })
  const endLabel = t(of === 'everyone' ? m.revoke : m.disconnect)
  const member: Column<Grant>[] =
    of === 'everyone' ? [{ header: t(m.member), cell: (row) => row.memberName, className: 'max-w-48 truncate' }] : []
  return (
    <DataTable
      label={t(m.grants)}
      list={list}
      query={grants}
      rows={grants.data?.items}
      total={grants.data?.total}
      filters={filters}
      empty={<EmptyState icon={Plug} {...empty} />}
      columns={[
        ...member,
        { header: t(m.client), cell: (row) => row.clientName, grow: true, fold: of === 'everyone' },
        { header: t(m.callback), cell: (row) => row.callback, hideBelow: 'xl', className: 'max-w-64 truncate' },
        {
          header: t(common.status),
          cell: ({ paused }) =>
            paused ? (
              <Badge tone="warning" title={paused}>
                {t(m.paused)}
                <span className="sr-only">{paused}</span>
              </Badge>
            ) : (
              <Badge tone="success">{t(m.active)}</Badge>
            ),
        },
        { header: t(m.connected), cell: (row) => <Time value={row.createdAt} as="date" />, hideBelow: 'md' },
        {
          header: t(m.lastUse),
          cell: (row) => <Time value={row.lastUsedAt} as="relative" fallback={t(common.never)} />,
          hideBelow: 'sm',
        },
        {
          header: '',
          cell: ({ id, clientName, memberName }) => (
            <ConfirmDialog
              trigger={<Button size="sm">{endLabel}</Button>}
              title={t(m.endTitle, { action: endLabel, client: clientName })}
              description={t(m.endLoses, { member: memberName })}
              confirmLabel={endLabel}
              onConfirm={() => revoke.mutateAsync({ id })}
            />
          ),
        },
      ]}
    />
  )
}
