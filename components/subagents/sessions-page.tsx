'use client'

import { SquareTerminal } from 'lucide-react'
import type { ReactNode } from 'react'
import { DataTable, EmptyState, Page, SearchFilter, SelectFilter, Time, useList } from '@/components/patterns'
import { useFormat, useOperation, useSession, useT } from '@/components/shell'
import { sessionPage as m } from '@/lib/shared/messages/subagents-console'
import { SessionDrawer } from './session-drawer'

const kinds = ['conversation', 'step'] as const

export function SessionsPage(): ReactNode {
  const t = useT()
  const format = useFormat()
  const { can } = useSession()
  const list = useList(['search', 'kind'])
  const { filters, page, limit } = list
  const input = { search: filters.search, kind: kinds.find((kind) => kind === filters.kind), page, limit }
  const sessions = useOperation('sessions.list', input, { keepPrevious: true, refetchInterval: 5000 })
  return (
    <Page title={t(m.title)} description={t(can('audit') ? m.introAll : m.introOwn)}>
      <DataTable
        label={t(m.title)}
        list={list}
        query={sessions}
        rows={sessions.data?.items}
        total={sessions.data?.total}
        onOpen={list.select}
        filters={
          <>
            <SearchFilter list={list} name="search" />
            <SelectFilter
              list={list}
              name="kind"
              label={t(m.kind)}
              options={kinds.map((value) => ({ value, label: t(m.kinds[value]) }))}
            />
          </>
        }
        empty={<EmptyState icon={SquareTerminal} title={t(m.none)} description={t(m.noneHint)} />}
        columns={[
          { header: t(m.session), cell: (row) => row.title || t(m.untitled), grow: true },
          { header: t(m.owner), cell: (row) => row.owner, hideBelow: 'md' },
          { header: t(m.model), cell: (row) => row.model, hideBelow: 'lg' },
          { header: t(m.messages), cell: (row) => format.number(row.messageCount), align: 'right', hideBelow: 'sm' },
          {
            header: t(m.tokens),
            cell: (row) => format.number(row.inputTokens + row.outputTokens),
            align: 'right',
            hideBelow: 'sm',
          },
          {
            header: t(m.cost),
            cell: (row) => (row.cost ? format.number(row.cost, 6) : '—'),
            align: 'right',
            hideBelow: 'lg',
          },
          { header: t(m.lastActive), cell: (row) => <Time value={row.lastActiveAt} as="relative" />, fold: true },
        ]}
      />
      {list.selected && <SessionDrawer list={list} id={list.selected} />}
    </Page>
  )
}
