'use client'

import type { ReactNode } from 'react'
import { DataTable, EmptyState, useList } from '@/components/patterns'
import { useFormat, useOperation, useT } from '@/components/shell'
import { Section, Segmented } from '@/components/ui'
import { usageGroups } from '@/lib/features/models/schema'
import { modelPage as m } from '@/lib/shared/messages/models-console'

const periods = ['1', '7', '30', '365']

export function UsageSection(): ReactNode {
  const t = useT()
  const format = useFormat()
  const { filters, setFilter } = useList(['by', 'days'])
  const by = usageGroups.find((group) => group === filters.by) ?? 'model'
  const days = periods.find((period) => period === filters.days) ?? '30'
  const usage = useOperation('models.usage', { by, days: Number(days) })
  const count = usage.data?.tokensLeft
  const choices = (
    <>
      <Segmented
        label={t(m.groupBy)}
        value={by}
        options={usageGroups.map((value) => ({ value, label: t(m.groups[value]) }))}
        onChange={(value) => setFilter('by', value)}
      />
      <Segmented
        label={t(m.period)}
        value={days}
        options={periods.map((value) => ({ value, label: t(m.days, { days: Number(value) }) }))}
        onChange={(value) => setFilter('days', value)}
      />
    </>
  )
  return (
    <Section
      title={t(m.usage)}
      description={`${t(m.costHint)} ${typeof count === 'number' ? t(m.tokensLeft, { count }) : ''}`}
    >
      <DataTable
        label={t(m.usage)}
        query={usage}
        rows={usage.data?.rows}
        filters={choices}
        empty={<EmptyState title={t(m.noUsage)} />}
        columns={[
          { header: t(m.groups[by]), cell: (row) => row.name || t(m.ungrouped[by]), grow: true },
          { header: t(m.requests), cell: (row) => format.number(row.requests), align: 'right', hideBelow: 'sm' },
          { header: t(m.inputTokens), cell: (row) => format.number(row.inputTokens), align: 'right' },
          {
            header: t(m.outputTokens),
            cell: (row) => format.number(row.outputTokens),
            align: 'right',
            hideBelow: 'sm',
          },
          { header: t(m.cost), cell: (row) => (row.cost ? format.number(row.cost, 6) : '—'), align: 'right' },
        ]}
      />
    </Section>
  )
}
