'use client'

import { CornerDownRight, ScrollText } from 'lucide-react'
import type { ReactNode } from 'react'
import { type Column, DataTable, DateFilter, EmptyState, SelectFilter, Time } from '@/components/patterns'
import { type OperationOutput, useOperation, useSession, useT } from '@/components/shell'
import { LinkButton } from '@/components/ui'
import { callSources, callStatuses } from '@/lib/shared/calls'
import { callMessages as m, sourceNames, statusNames } from '@/lib/shared/messages/calls'
import { common } from '@/lib/shared/messages/common'
import { connectMessages } from '@/lib/shared/messages/connect'
import { CallActions } from './call-actions'
import { CallDrawer } from './call-drawer'
import { CallStatusBadge, Duration, SourceName } from './call-labels'
import { useCallFilter } from './use-call-filter'
import { useChoices } from './use-choices'

type Call = OperationOutput<'calls.list'>['items'][number]

const LIVE_MS = 2000

/** The table of calls with its filters and drawer; with `memberId`, only that member's. */
export function CallRecords({ memberId }: { memberId?: string }): ReactNode {
  const t = useT()
  const { can } = useSession()
  const { list, filter, live } = useCallFilter(memberId)
  const calls = useOperation(
    'calls.list',
    { ...filter, limit: list.limit, before: list.cursor },
    { keepPrevious: true, refetchInterval: live && list.page === 1 && LIVE_MS },
  )
  const choices = useChoices(!memberId)

  const columns: Column<Call>[] = [
    {
      header: t(m.tool),
      className: 'max-w-72 font-mono text-xs',
      cell: (call) => (
        <>
          {call.parentCallId && (
            <CornerDownRight
              role="img"
              aria-label={t(m.nested)}
              className="mr-1 inline size-3.5 text-muted-foreground"
            />
          )}
          {call.tool}
        </>
      ),
    },
    { header: t(common.status), cell: (call) => <CallStatusBadge status={call.status} /> },
    { header: t(m.caller), cell: (call) => call.caller, grow: true, fold: true },
    { header: t(m.key), cell: (call) => call.keyName ?? '—', className: 'max-w-48 truncate', hideBelow: 'xl' },
    { header: t(m.source), cell: (call) => <SourceName source={call.source} />, hideBelow: 'md' },
    {
      header: t(m.duration),
      cell: (call) => <Duration milliseconds={call.durationMs} />,
      align: 'right',
      hideBelow: 'sm',
    },
    {
      header: t(common.time),
      cell: (call) => <Time value={call.startedAt} />,
      className: 'text-muted-foreground',
      fold: true,
    },
  ]
  const filters = (
    <>
      {!memberId && (
        <>
          <SelectFilter list={list} name="tool" label={t(m.tool)} options={choices.tools} />
          <SelectFilter list={list} name="keyId" label={t(m.key)} options={choices.keys} />
          <SelectFilter list={list} name="memberId" label={t(m.caller)} options={choices.members} />
        </>
      )}
      <SelectFilter
        list={list}
        name="source"
        label={t(m.source)}
        options={callSources.map((value) => ({ value, label: t(sourceNames[value]) }))}
      />
      <SelectFilter
        list={list}
        name="status"
        label={t(common.status)}
        options={callStatuses.map((value) => ({ value, label: t(statusNames[value]) }))}
      />
      <div className="filter-choice flex flex-wrap gap-2 max-sm:w-full">
        <DateFilter withTime list={list} name="from" label={t(m.from)} />
        <DateFilter withTime list={list} name="to" label={t(m.to)} />
      </div>
    </>
  )
  const connect = can('mcp.manage') && !memberId && <LinkButton href="/connect">{t(connectMessages.title)}</LinkButton>
  return (
    <>
      <DataTable
        label={t(m.title)}
        list={list}
        query={calls}
        rows={calls.data?.items}
        nextCursor={calls.isPlaceholderData ? null : calls.data?.next}
        columns={columns}
        filters={filters}
        actions={memberId && <CallActions memberId={memberId} />}
        onOpen={list.select}
        empty={<EmptyState icon={ScrollText} title={t(m.none)} description={t(m.noneHint)} action={connect} />}
      />
      {list.selected && <CallDrawer list={list} id={list.selected} />}
    </>
  )
}
