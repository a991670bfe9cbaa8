'use client'

import { Activity } from 'lucide-react'
import { parseAsStringLiteral, useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { Duration } from '@/components/calls/call-labels'
import { useChoices } from '@/components/calls/use-choices'
import {
  EmptyState,
  Loaded,
  NoMatchState,
  Page,
  SelectFilter,
  Stat,
  StatRow,
  TimeChart,
  useList,
} from '@/components/patterns'
import { type OperationOutput, useFormat, useOperation, useSession, useT } from '@/components/shell'
import { Card, LinkButton, Segmented } from '@/components/ui'
import { callMessages } from '@/lib/shared/messages/calls'
import { connectMessages } from '@/lib/shared/messages/connect'
import { overviewMessages as m } from '@/lib/shared/messages/overview'
import { playgroundMessages } from '@/lib/shared/messages/playground'
import { Breakdown } from './breakdown'
import { AddressLimitNotice, SampleNotice } from './notices'

type Summary = OperationOutput<'calls.summary'>

const periods = ['1', '7', '30', '90'] as const

function Totals({ summary: { total, byTool } }: { summary: Summary }): ReactNode {
  const t = useT()
  const format = useFormat()
  return (
    <StatRow>
      <Stat label={t(m.calls)} value={format.number(total.calls)} hint={t(m.toolsUsed, { count: byTool.length })} />
      <Stat
        label={t(m.errors)}
        value={format.number(total.errors)}
        hint={total.calls > 0 && t(m.errorShare, { share: format.percent(total.errors / total.calls) })}
      />
      <Stat
        label={t(m.mean)}
        value={<Duration milliseconds={total.meanMs} />}
        hint={total.maxMs !== null && t(m.slowestWas, { duration: format.duration(total.maxMs) })}
      />
      <Stat
        label={t(callMessages.tokens)}
        value={format.compact(total.tokens)}
        hint={t(m.pointsSpent, { points: total.points })}
      />
    </StatRow>
  )
}

function Details({ summary, filters }: { summary: Summary; filters: Record<string, string> }): ReactNode {
  const t = useT()
  const format = useFormat()
  const points = summary.series.map((point) => ({ ...point, fine: point.calls - point.errors }))
  const first = points[0]?.time ?? 0
  // A day's point carries any time within that day.
  const from = summary.step === 'day' ? `${format.date(first)}T00:00` : format.local(first)
  const records = (filter: Record<string, string>) => `/calls?${new URLSearchParams({ ...filters, ...filter, from })}`
  return (
    <div className="grid gap-x-3 gap-y-5 xl:grid-cols-2">
      <Card title={t(m.calls)}>
        <TimeChart
          label={t(m.calls)}
          points={points}
          step={summary.step}
          series={[
            { key: 'fine', label: t(m.noError) },
            { key: 'errors', label: t(m.errors), tone: 'danger' },
          ]}
        />
      </Card>
      <Card title={t(m.latency)}>
        <TimeChart
          kind="line"
          fromZero
          label={t(m.latency)}
          points={points}
          step={summary.step}
          formatValue={format.duration}
          series={[
            { key: 'meanMs', label: t(m.mean) },
            { key: 'maxMs', label: t(m.slowest), tone: 'neutral' },
          ]}
        />
      </Card>
      <Breakdown
        title={t(m.byTool)}
        header={t(callMessages.tool)}
        rows={summary.byTool.map((row) => ({
          ...row,
          id: row.tool,
          name: <code className="text-xs">{row.tool}</code>,
          href: records({ tool: row.tool }),
        }))}
      />
      <Breakdown
        title={t(m.byKey)}
        header={t(callMessages.key)}
        rows={summary.byKey.map((row) => ({
          ...row,
          id: row.keyId,
          name: row.keyName ?? t(m.noKey),
          href: row.keyId && records({ keyId: row.keyId }),
        }))}
      />
    </div>
  )
}

function Quiet(): ReactNode {
  const t = useT()
  const action = useSession().can('mcp.manage') && (
    <>
      <LinkButton variant="primary" href="/connect">
        {t(connectMessages.title)}
      </LinkButton>
      <LinkButton href="/playground">{t(playgroundMessages.title)}</LinkButton>
    </>
  )
  return <EmptyState icon={Activity} title={t(m.quiet)} description={t(m.quietHint)} action={action} />
}

export function OverviewPage(): ReactNode {
  const t = useT()
  const [days, setDays] = useQueryState('days', parseAsStringLiteral(periods).withDefault('1'))
  const list = useList(['tool', 'keyId'])
  const summary = useOperation(
    'calls.summary',
    { ...list.filters, hours: Number(days) * 24 },
    { keepPrevious: true, refetchInterval: 15_000 },
  )
  const choices = useChoices()
  const actions = (
    <>
      <SelectFilter list={list} name="tool" label={t(callMessages.tool)} options={choices.tools} />
      <SelectFilter list={list} name="keyId" label={t(callMessages.key)} options={choices.keys} />
      <Segmented
        label={t(m.period)}
        value={days}
        onChange={setDays}
        options={periods.map((value) => ({ value, label: value === '1' ? t(m.day) : t(m.days, { days: value }) }))}
      />
    </>
  )
  return (
    <Page title={t(m.title)} description={t(m.intro)} actions={actions}>
      <Loaded query={summary}>
        {(data) => (
          <>
            {data.addressLimitHit && <AddressLimitNotice hit={data.addressLimitHit} />}
            <Totals summary={data} />
            {data.total.calls > 0 ? (
              <Details summary={data} filters={list.filters} />
            ) : (
              <Card>{list.filtered ? <NoMatchState onClear={list.clear} /> : <Quiet />}</Card>
            )}
            <SampleNotice />
          </>
        )}
      </Loaded>
    </Page>
  )
}
