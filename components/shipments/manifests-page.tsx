'use client'

import { Ship } from 'lucide-react'
import type { ReactNode } from 'react'
import { ExportMenu } from '@/components/imports/export-menu'
import { ImportDialog } from '@/components/imports/import-dialog'
import { DataTable, EmptyState, Page, SearchFilter, SelectFilter, Time, UrlTabs, useList } from '@/components/patterns'
import { useOperation, useT } from '@/components/shell'
import { Notice } from '@/components/ui'
import { directions } from '@/lib/features/shipments/schema'
import { directionNames, shipmentFields as f } from '@/lib/shared/messages/shipments'
import { connectorConsole, shipmentsConsole as m } from '@/lib/shared/messages/shipments-console'
import { ConnectorForm } from './connector-form'
import { ManifestDrawer } from './manifest-drawer'
import { StatusBadge } from './status-timeline'

function ManifestTable(): ReactNode {
  const t = useT()
  const list = useList(['q', 'direction'])
  const direction = directions.find((one) => one === list.filters.direction)
  const input = { q: list.filters.q, direction, page: list.page, limit: list.limit }
  const manifests = useOperation('manifests.list', input, { keepPrevious: true })
  return (
    <div className="flex flex-col gap-3">
      {manifests.data?.sample && <Notice>{t(m.sample)}</Notice>}
      <DataTable
        label={t(m.manifests)}
        list={list}
        query={manifests}
        rows={manifests.data?.items}
        hasMore={manifests.data?.hasMore}
        onOpen={list.select}
        filters={
          <>
            <SearchFilter list={list} name="q" label={t(m.search)} />
            <SelectFilter
              list={list}
              name="direction"
              label={t(f.direction)}
              options={directions.map((value) => ({ value, label: t(directionNames[value]) }))}
            />
          </>
        }
        empty={<EmptyState icon={Ship} title={t(m.noManifests)} description={t(m.noneHint)} />}
        columns={[
          { header: t(f.masterBill), cell: (row) => row.masterBill },
          { header: t(f.houseBill), cell: (row) => row.houseBill, hideBelow: 'md' },
          { header: t(f.container), cell: (row) => row.container, fold: true },
          {
            header: t(m.vesselVoyage),
            cell: (row) => [row.vessel, row.voyage].filter(Boolean).join(' / '),
            grow: true,
            hideBelow: 'lg',
          },
          { header: t(f.customerCode), cell: (row) => row.customerCode, hideBelow: 'xl' },
          { header: t(f.status), cell: ({ latest }) => latest && <StatusBadge entry={latest} /> },
          { header: t(f.statusAt), cell: ({ latest }) => <Time value={latest?.at} />, hideBelow: 'md' },
        ]}
      />
      {list.selected && <ManifestDrawer list={list} id={list.selected} />}
    </div>
  )
}

export function ManifestsPage(): ReactNode {
  const t = useT()
  const actions = (
    <>
      <ExportMenu kind="manifests" />
      <ImportDialog kind="manifests" />
    </>
  )
  return (
    <Page title={t(m.manifests)} description={t(m.manifestsIntro)} actions={actions}>
      <UrlTabs
        tabs={[
          { value: 'records', label: t(m.records), content: <ManifestTable /> },
          { value: 'connector', label: t(connectorConsole.manifests), content: <ConnectorForm kind="manifests" /> },
        ]}
      />
    </Page>
  )
}
