'use client'

import { Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { DataTable, EmptyState, Page, SearchFilter, SelectFilter, Time, useList } from '@/components/patterns'
import { type OperationInput, useOperation, useT } from '@/components/shell'
import { Button, LinkButton, Notice } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { deliveryStatusNames, deliveriesPage as m, roomsPage, sourceNames } from '@/lib/shared/messages/notify-console'
import { DeliveryDrawer } from './delivery-drawer'
import { optionsOf, StatusBadge, whileUnfinished } from './labels'

export function DeliveriesPage(): ReactNode {
  const t = useT()
  const list = useList(['q', 'status', 'source', 'roomId'])
  const input = { ...list.filters, page: list.page, limit: list.limit } as OperationInput<'deliveries.list'>
  const query = useOperation('deliveries.list', input, {
    keepPrevious: true,
    refetchInterval: (data) => (data?.items.some(whileUnfinished) ? 2000 : 15_000),
  })
  const rooms = useOperation('rooms.names', {}).data?.items ?? []
  const inDoubt = query.data?.unknownCount ?? 0
  const filters = (
    <>
      <SearchFilter list={list} name="q" label={t(m.search)} />
      <SelectFilter list={list} name="status" label={t(common.status)} options={optionsOf(t, deliveryStatusNames)} />
      <SelectFilter
        list={list}
        name="roomId"
        label={t(roomsPage.room)}
        options={rooms.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <SelectFilter list={list} name="source" label={t(m.source)} options={optionsOf(t, sourceNames)} />
    </>
  )
  const toRooms = <LinkButton href="/rooms">{t(roomsPage.title)}</LinkButton>
  return (
    <Page title={t(m.title)} description={t(m.intro)}>
      {inDoubt > 0 && list.filters.status !== 'unknown' && (
        <Notice
          tone="warning"
          action={
            <Button size="sm" onClick={() => list.setFilter('status', 'unknown')}>
              {t(m.show)}
            </Button>
          }
        >
          {t(m.inDoubt, { count: inDoubt })}
        </Notice>
      )}
      <DataTable
        label={t(m.title)}
        list={list}
        query={query}
        rows={query.data?.items}
        hasMore={query.data?.hasMore}
        onOpen={list.select}
        filters={filters}
        empty={<EmptyState icon={Send} title={t(m.none)} description={t(m.noneHint)} action={toRooms} />}
        columns={[
          { header: t(m.message), cell: (row) => row.preview, grow: true },
          { header: t(roomsPage.room), cell: (row) => row.roomName, fold: true, className: 'max-w-56 truncate' },
          { header: t(m.source), cell: (row) => t(sourceNames[row.source]), hideBelow: 'lg' },
          { header: t(m.accepted), cell: (row) => <Time value={row.createdAt} />, fold: true },
          { header: t(common.status), cell: (row) => <StatusBadge status={row.status} /> },
        ]}
      />
      {list.selected && <DeliveryDrawer list={list} id={list.selected} />}
    </Page>
  )
}
