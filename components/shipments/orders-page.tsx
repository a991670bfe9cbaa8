'use client'

import { Package } from 'lucide-react'
import type { ReactNode } from 'react'
import { ExportMenu } from '@/components/imports/export-menu'
import { ImportDialog } from '@/components/imports/import-dialog'
import { DataTable, EmptyState, Page, SearchFilter, UrlTabs, useList } from '@/components/patterns'
import { useOperation, useT } from '@/components/shell'
import { Notice } from '@/components/ui'
import { shipmentFields as f } from '@/lib/shared/messages/shipments'
import { connectorConsole, shipmentsConsole as m } from '@/lib/shared/messages/shipments-console'
import { ConnectorForm } from './connector-form'
import { OrderDrawer } from './order-drawer'
import { OrderSettings } from './order-settings'

function OrderTable(): ReactNode {
  const t = useT()
  const list = useList(['q'])
  const orders = useOperation(
    'orders.list',
    { ...list.filters, page: list.page, limit: list.limit },
    { keepPrevious: true },
  )
  return (
    <div className="flex flex-col gap-3">
      {orders.data?.sample && <Notice>{t(m.sample)}</Notice>}
      <DataTable
        label={t(m.orders)}
        list={list}
        query={orders}
        rows={orders.data?.items}
        hasMore={orders.data?.hasMore}
        onOpen={list.select}
        filters={<SearchFilter list={list} name="q" label={t(m.search)} />}
        empty={<EmptyState icon={Package} title={t(m.noOrders)} description={t(m.noneHint)} />}
        columns={[
          { header: t(f.jobNo), cell: (row) => row.jobNo },
          { header: t(f.customerCode), cell: (row) => row.customerCode },
          { header: t(f.businessType), cell: (row) => row.businessType, hideBelow: 'xl' },
          { header: t(f.masterBill), cell: (row) => row.masterBill, fold: true },
          { header: t(f.houseBill), cell: (row) => row.houseBill, hideBelow: 'md' },
          { header: t(f.referenceNo), cell: (row) => row.referenceNo, grow: true, hideBelow: 'lg' },
          { header: t(m.documents), cell: (row) => row.documents, align: 'right' },
        ]}
      />
      {list.selected && <OrderDrawer list={list} id={list.selected} />}
    </div>
  )
}

export function OrdersPage(): ReactNode {
  const t = useT()
  const actions = (
    <>
      <ExportMenu kind="orders" />
      <ImportDialog kind="orders" />
    </>
  )
  return (
    <Page title={t(m.orders)} description={t(m.ordersIntro)} actions={actions}>
      <UrlTabs
        tabs={[
          { value: 'records', label: t(m.records), content: <OrderTable /> },
          { value: 'settings', label: t(m.settings), content: <OrderSettings /> },
          ...(['orders', 'documents'] as const).map((kind) => ({
            value: `${kind}-connector`,
            label: t(connectorConsole[kind]),
            content: <ConnectorForm kind={kind} />,
          })),
        ]}
      />
    </Page>
  )
}
