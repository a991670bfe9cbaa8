'use client'

import type { ReactNode } from 'react'
import { EditRowDialog } from '@/components/imports/edit-row-dialog'
import { ConfirmDialog, DescriptionList, DetailDrawer, type List, Loaded, Time } from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Button } from '@/components/ui'
import { orderFields } from '@/lib/features/shipments/schema'
import { common } from '@/lib/shared/messages/common'
import { shipmentFields } from '@/lib/shared/messages/shipments'
import { shipmentsConsole as m } from '@/lib/shared/messages/shipments-console'
import { OrderDocuments } from './order-documents'
import { useFigures } from './use-figures'

export function OrderDrawer({ list, id }: { list: List; id: string }): ReactNode {
  const t = useT()
  const withFigures = useFigures()
  const order = useOperation('orders.get', { id })
  const remove = useAction('orders.delete', { success: common.deleted, onSuccess: () => list.select(null) })
  const footer = order.data && (
    <>
      <ConfirmDialog
        trigger={<Button variant="danger">{t(common.delete)}</Button>}
        title={t(m.deleteOrder)}
        description={t(m.orderLoses, { count: order.data.documents.length })}
        confirmLabel={t(common.delete)}
        onConfirm={() => remove.mutateAsync({ id })}
      />
      {!order.data.sample && <EditRowDialog kind="orders" id={id} />}
    </>
  )
  return (
    <DetailDrawer list={list} title={order.data?.jobNo ?? t(m.orders)} footer={footer}>
      <Loaded query={order}>
        {({ documents, ...row }) => {
          const url = row.url && (
            <a className="link" href={row.url} target="_blank" rel="noreferrer">
              {row.url}
            </a>
          )
          const shown = { ...withFigures(row), url, customerCode: row.customerCode ?? t(m.noCustomer) }
          return (
            <>
              <DescriptionList
                items={[
                  ...orderFields.map((field) => [t(shipmentFields[field]), shown[field]] as const),
                  [t(common.updated), <Time key="at" value={row.updatedAt} />],
                ]}
              />
              <OrderDocuments orderId={id} documents={documents} />
            </>
          )
        }}
      </Loaded>
    </DetailDrawer>
  )
}
