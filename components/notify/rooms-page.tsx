'use client'

import { MessagesSquare, Plus } from 'lucide-react'
import { useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { DataTable, EmptyState, type List, Page, SearchFilter, SelectFilter, useList } from '@/components/patterns'
import { UrlTabs } from '@/components/patterns/url-tabs'
import { type OperationInput, useOperation, useT } from '@/components/shell'
import { Button, Code } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { channelNames } from '@/lib/shared/messages/notify'
import { roomsPage as m, pushStateNames } from '@/lib/shared/messages/notify-console'
import { AddCustomer, CustomersTable } from './customers-table'
import { optionsOf, RoomOwner, RoomState } from './labels'
import { RoomDrawer } from './room-drawer'
import { RoomForm } from './room-form'

const filterNames = ['q', 'channel', 'customerCode', 'pushState'] as const

function RoomsTable({ list }: { list: List<(typeof filterNames)[number]> }): ReactNode {
  const t = useT()
  const input = { ...list.filters, page: list.page, limit: list.limit } as OperationInput<'rooms.list'>
  const query = useOperation('rooms.list', input, { keepPrevious: true })
  const customers = useOperation('customers.names', {}).data?.items ?? []
  const filters = (
    <>
      <SearchFilter list={list} name="q" />
      <SelectFilter list={list} name="channel" label={t(m.channel)} options={optionsOf(t, channelNames)} />
      <SelectFilter
        list={list}
        name="customerCode"
        label={t(m.customer)}
        options={customers.map(({ code, name }) => ({ value: code, label: name }))}
      />
      <SelectFilter list={list} name="pushState" label={t(common.status)} options={optionsOf(t, pushStateNames)} />
    </>
  )
  return (
    <DataTable
      label={t(m.rooms)}
      list={list}
      query={query}
      rows={query.data?.items}
      total={query.data?.total}
      onOpen={list.select}
      filters={filters}
      empty={<EmptyState icon={MessagesSquare} title={t(m.none)} description={t(m.noneHint)} />}
      columns={[
        { header: t(common.name), cell: (room) => room.name, grow: true },
        { header: t(m.channel), cell: (room) => t(channelNames[room.channel]), fold: true },
        { header: t(m.customer), cell: (room) => <RoomOwner room={room} />, hideBelow: 'md' },
        { header: t(m.roomId), cell: (room) => <Code>{room.id}</Code>, hideBelow: 'xl' },
        { header: t(common.status), cell: (room) => <RoomState room={room} /> },
      ]}
    />
  )
}

export function RoomsPage(): ReactNode {
  const t = useT()
  const list = useList(filterNames)
  const [tab] = useQueryState('tab')
  const addRoom = (
    <RoomForm
      trigger={
        <Button variant="primary" icon={Plus}>
          {t(m.add)}
        </Button>
      }
      onSaved={list.select}
    />
  )
  return (
    <Page title={t(m.title)} description={t(m.intro)} actions={tab === 'customers' ? <AddCustomer /> : addRoom}>
      <UrlTabs
        tabs={[
          { value: 'rooms', label: t(m.rooms), content: <RoomsTable list={list} /> },
          { value: 'customers', label: t(m.customers), content: <CustomersTable /> },
        ]}
      />
      {list.selected && <RoomDrawer key={list.selected} list={list} id={list.selected} />}
    </Page>
  )
}
