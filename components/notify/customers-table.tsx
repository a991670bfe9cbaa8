'use client'

import { Building2, Pencil, Plus, Trash2 } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import {
  ConfirmDialog,
  DataTable,
  EmptyState,
  FormDialog,
  SearchFilter,
  TextField,
  useList,
} from '@/components/patterns'
import { type OperationOutput, useAction, useOperation, useT } from '@/components/shell'
import { Badge, Button, IconButton } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { customersTab as m, roomsPage } from '@/lib/shared/messages/notify-console'

type Customer = OperationOutput<'customers.list'>['items'][number]

export function AddCustomer(): ReactNode {
  const t = useT()
  const create = useAction('customers.create', { success: common.saved })
  return (
    <FormDialog
      trigger={
        <Button variant="primary" icon={Plus}>
          {t(m.add)}
        </Button>
      }
      title={t(m.add)}
      defaultValues={{ code: '', name: '' }}
      onSubmit={(values) => create.mutateAsync(values)}
    >
      <TextField name="code" label={t(m.code)} hint={t(m.codeHint)} maxLength={100} required />
      <TextField name="name" label={t(common.name)} maxLength={100} required />
    </FormDialog>
  )
}

function CustomerActions({ customer: { id, code, name } }: { customer: Customer }): ReactNode {
  const t = useT()
  const rename = useAction('customers.rename', { success: common.saved })
  const remove = useAction('customers.delete', { success: common.deleted })
  return (
    <div className="flex justify-end gap-1">
      <FormDialog
        trigger={<IconButton icon={Pencil} label={t(m.rename, { code })} />}
        title={t(m.rename, { code })}
        defaultValues={{ name }}
        onSubmit={(values) => rename.mutateAsync({ id, ...values })}
      >
        <TextField name="name" label={t(common.name)} maxLength={100} required />
      </FormDialog>
      <ConfirmDialog
        trigger={<IconButton icon={Trash2} label={t(m.delete, { code })} />}
        title={t(m.delete, { code })}
        description={t(m.deleteLoses)}
        confirmLabel={t(common.delete)}
        onConfirm={() => remove.mutateAsync({ id })}
      />
    </div>
  )
}

export function CustomersTable(): ReactNode {
  const t = useT()
  const list = useList(['q'], { prefix: 'customers.' })
  const query = useOperation(
    'customers.list',
    { ...list.filters, page: list.page, limit: list.limit },
    { keepPrevious: true },
  )
  const roomsLink = ({ code, rooms }: Customer): ReactNode => (
    <Link className="link inline-block min-w-6 leading-6" href={`/rooms?customerCode=${encodeURIComponent(code)}`}>
      {rooms}
    </Link>
  )
  return (
    <DataTable
      label={t(roomsPage.customers)}
      list={list}
      query={query}
      rows={query.data?.items}
      total={query.data?.total}
      filters={<SearchFilter list={list} name="q" />}
      empty={<EmptyState icon={Building2} title={t(m.none)} description={t(m.noneHint)} />}
      columns={[
        { header: t(m.code), cell: (row) => row.code },
        {
          header: t(common.name),
          grow: true,
          fold: true,
          cell: (row) => (
            <>
              {row.name} {row.sample && <Badge>{t(roomsPage.sample)}</Badge>}
            </>
          ),
        },
        { header: t(roomsPage.rooms), align: 'right', cell: roomsLink },
        { header: '', cell: (row) => <CustomerActions customer={row} /> },
      ]}
    />
  )
}
