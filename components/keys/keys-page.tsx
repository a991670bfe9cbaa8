'use client'

import { KeyRound } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import {
  type Column,
  DataTable,
  EmptyState,
  Page,
  SearchFilter,
  SelectFilter,
  Time,
  useList,
} from '@/components/patterns'
import { type OperationOutput, useFormat, useOperation, useT } from '@/components/shell'
import { Notice } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { keyMessages as m } from '@/lib/shared/messages/keys'
import { capabilities, capabilityNames } from '@/lib/shared/permissions'
import { CreateKeyDialog } from './create-key-dialog'
import { KeyBadges } from './key-badges'
import { KeyDrawer } from './key-drawer'
import { KeySecretDialog } from './key-secret-dialog'
import type { Key } from './types'

const states = ['active', 'expired', 'revoked'] as const

function matches(key: Key, { q = '', state }: { q?: string; state?: string }): boolean {
  const text = `${key.name} ${key.memberName ?? ''} ${key.hint} ${key.id}`.toLowerCase()
  return (!state || key.state === state) && text.includes(q.trim().toLowerCase())
}

function useColumns(planRate: number | null): Column<Key>[] {
  const t = useT()
  const format = useFormat()
  const lastCalls = useOperation('calls.lastByKey', {}).data
  const rateOf = (key: Key) => {
    const rate = Math.min(key.ratePerMinute ?? Infinity, planRate ?? Infinity)
    return rate === Infinity ? t(m.noLimit) : format.number(rate)
  }
  const held = (key: Key) =>
    key.capabilities.length === capabilities.length
      ? t(common.all)
      : key.capabilities.map((one) => t(capabilityNames[one])).join(' · ') || t(common.none)
  return [
    { header: t(common.name), cell: (key) => key.name, className: 'max-w-64' },
    {
      header: t(m.key),
      cell: (key) => `sk-…${key.hint}`,
      className: 'font-mono text-muted-foreground text-xs',
      fold: true,
    },
    { header: t(common.status), cell: (key) => <KeyBadges apiKey={key} /> },
    {
      header: t(m.holder),
      cell: (key) => (key.memberId ? (key.memberName ?? '—') : t(m.shared)),
      className: 'max-w-40 truncate',
      fold: true,
    },
    { header: t(m.capabilities), cell: held, grow: true, className: 'text-muted-foreground', hideBelow: 'md' },
    { header: t(m.rate), cell: rateOf, align: 'right', hideBelow: 'xl' },
    {
      header: t(m.expiry),
      cell: (key) => <Time as="date" value={key.expiresAt} fallback={t(m.noExpiry)} />,
      hideBelow: 'md',
    },
    { header: t(m.lastUsed), cell: (key) => <Time as="relative" value={lastCalls?.[key.id]} />, hideBelow: 'sm' },
  ]
}

export function KeysPage(): ReactNode {
  const t = useT()
  const list = useList(['q', 'state'])
  const keys = useOperation('keys.list', {})
  const tools = useOperation('tools.list', {})
  const [made, setMade] = useState<OperationOutput<'keys.create'>>()
  const planRate = keys.data?.planRate ?? null
  // A row cannot open until the tools are known.
  const found = tools.isPending ? undefined : keys.data?.items.filter((key) => matches(key, list.filters))
  const selected = keys.data?.items.find(({ id }) => id === list.selected)
  const create = keys.data && tools.data && <CreateKeyDialog keys={keys.data} tools={tools.data} onCreated={setMade} />
  const filters = (
    <>
      <SearchFilter list={list} name="q" />
      <SelectFilter
        list={list}
        name="state"
        label={t(common.status)}
        options={states.map((value) => ({ value, label: t(m[value]) }))}
      />
    </>
  )
  return (
    <Page title={t(m.title)} description={t(m.intro)} actions={create}>
      {tools.error && <Notice tone="danger">{tools.error.message}</Notice>}
      {keys.data && list.selected && !selected && <Notice tone="warning">{t(m.missing)}</Notice>}
      <DataTable
        label={t(m.title)}
        list={list}
        query={keys}
        rows={found?.slice((list.page - 1) * list.limit, list.page * list.limit)}
        total={found?.length}
        columns={useColumns(planRate)}
        filters={filters}
        onOpen={list.select}
        empty={<EmptyState icon={KeyRound} title={t(m.none)} description={t(m.noneHint)} />}
      />
      {selected && tools.data && (
        <KeyDrawer key={selected.id} list={list} apiKey={selected} tools={tools.data} planRate={planRate} />
      )}
      <KeySecretDialog title={t(m.created)} secret={made?.key} onClose={() => setMade(undefined)} />
    </Page>
  )
}
