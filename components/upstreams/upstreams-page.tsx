'use client'

import { Network } from 'lucide-react'
import type { ReactNode } from 'react'
import { DataTable, EmptyState, Page, Time, useList } from '@/components/patterns'
import { useFormat, useOperation, useT } from '@/components/shell'
import { Badge } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { upstreamsConsole as m, upstreamKinds } from '@/lib/shared/messages/upstreams-console'
import { AddUpstreamDialog } from './add-upstream-dialog'
import { UpstreamDrawer } from './upstream-drawer'

export function UpstreamsPage(): ReactNode {
  const t = useT()
  const format = useFormat()
  const list = useList()
  const query = useOperation('upstreams.list', {}, { refetchInterval: 15_000 })
  const roles = query.data?.roles ?? []
  const selected = query.data?.items.find(({ id }) => id === list.selected)
  return (
    <Page
      title={t(m.title)}
      description={t(m.intro)}
      actions={<AddUpstreamDialog roles={roles} onAdded={list.select} />}
    >
      <DataTable
        label={t(m.title)}
        list={list}
        query={query}
        rows={query.data?.items}
        onOpen={list.select}
        empty={<EmptyState icon={Network} title={t(m.none)} description={t(m.noneHint)} />}
        columns={[
          { header: t(common.name), cell: (row) => row.name },
          {
            header: t(common.status),
            cell: (row) => (
              <span className="flex gap-1.5">
                <Badge tone={row.problem ? 'danger' : 'success'}>{t(row.problem ? m.unreachable : m.healthy)}</Badge>
                {row.withheld > 0 && <Badge tone="warning">{t(m.withheldCount, { count: row.withheld })}</Badge>}
              </span>
            ),
          },
          { header: t(m.kind), cell: (row) => t(upstreamKinds[row.kind]), hideBelow: 'lg' },
          { header: t(m.address), cell: (row) => row.address, grow: true, hideBelow: 'md' },
          { header: t(m.tools), cell: (row) => format.number(row.tools), align: 'right' },
          {
            header: t(m.latency),
            cell: (row) => (row.latencyMs === null ? '—' : format.duration(row.latencyMs)),
            align: 'right',
            hideBelow: 'sm',
          },
          { header: t(m.checked), cell: (row) => <Time value={row.checkedAt} as="relative" />, hideBelow: 'md' },
        ]}
      />
      {selected && <UpstreamDrawer id={selected.id} name={selected.name} list={list} roles={roles} />}
    </Page>
  )
}
