'use client'

import { ClipboardCheck } from 'lucide-react'
import { parseAsStringLiteral, useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { DataTable, EmptyState, Page, Time, useList } from '@/components/patterns'
import { useOperation, useSession, useT } from '@/components/shell'
import { Section, Segmented } from '@/components/ui'
import { approvalsConsole as m } from '@/lib/shared/messages/approvals-console'
import { common } from '@/lib/shared/messages/common'
import { RequestDrawer, StatusBadge } from './request-drawer'
import { SettingsDialog } from './settings-dialog'
import { WaitingSteps } from './waiting-steps'

const views = parseAsStringLiteral(['pending', 'all']).withDefault('pending')

export function ApprovalsPage(): ReactNode {
  const t = useT()
  const { can } = useSession()
  const list = useList([], { limit: 20 })
  const [show, setShow] = useQueryState('show', views)
  const query = useOperation(
    'approvals.list',
    { show, page: list.page, limit: list.limit },
    { keepPrevious: true, refetchInterval: 2000 },
  )
  const view = (
    <Segmented
      label={t(m.show)}
      value={show}
      onChange={(next) => {
        setShow(next)
        list.turn(1)
      }}
      options={[
        { value: 'pending', label: t(m.waiting) },
        { value: 'all', label: t(common.all) },
      ]}
    />
  )
  return (
    <Page title={t(m.title)} description={t(m.intro)} actions={can('settings') && <SettingsDialog />}>
      <Section title={t(m.calls)} actions={view}>
        <DataTable
          label={t(m.calls)}
          list={list}
          query={query}
          rows={query.data?.items}
          total={query.data?.total}
          onOpen={list.select}
          empty={<EmptyState icon={ClipboardCheck} title={t(m.noCalls)} description={t(m.noCallsHint)} />}
          columns={[
            { header: t(m.tool), cell: (row) => <code className="text-xs">{row.tool}</code>, grow: true },
            { header: t(m.caller), cell: (row) => row.caller, fold: true },
            { header: t(common.status), cell: (row) => <StatusBadge status={row.status} /> },
            { header: t(m.decidedBy), cell: (row) => row.decidedBy, hideBelow: 'lg' },
            { header: t(m.asked), cell: (row) => <Time value={row.createdAt} as="relative" />, hideBelow: 'md' },
          ]}
        />
      </Section>
      <WaitingSteps />
      {list.selected && <RequestDrawer id={list.selected} list={list} />}
    </Page>
  )
}
