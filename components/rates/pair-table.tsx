'use client'

import { Coins } from 'lucide-react'
import type { ReactNode } from 'react'
import { DataTable, EmptyState, SearchFilter, SelectFilter, useList } from '@/components/patterns'
import { useLocale, useT } from '@/components/shell'
import { Badge } from '@/components/ui'
import { formatPair, STALE_DAYS } from '@/lib/features/rates/schema'
import { rateFields as f } from '@/lib/shared/messages/rates'
import { ratesConsole as m, shortSourceNames } from '@/lib/shared/messages/rates-console'
import { alignedRate, type LatestRate, PairDrawer } from './pair-drawer'

const idOf = ({ source, base, quote }: LatestRate): string => `${source}-${base}-${quote}`

export function PairTable({ pairs }: { pairs: LatestRate[] }): ReactNode {
  const t = useT()
  const currencies = new Intl.DisplayNames(useLocale(), { type: 'currency' })
  const list = useList(['q', 'source'])
  const { q = '', source } = list.filters
  const namesOf = ({ base, quote }: LatestRate) => `${currencies.of(base)} / ${currencies.of(quote)}`
  const rows = pairs.filter(
    (pair) =>
      (!source || pair.source === source) &&
      `${formatPair(pair)} ${namesOf(pair)}`.toLowerCase().includes(q.trim().toLowerCase()),
  )
  const sources = [...new Set(pairs.map((pair) => pair.source))].map((value) => ({
    value,
    label: t(shortSourceNames[value]),
  }))
  const selected = pairs.find((pair) => idOf(pair) === list.selected)
  // A customs rate is dated the first of the month and is current throughout it.
  const isStale = (pair: LatestRate) => pair.age > (pair.source === 'customs' ? 30 : STALE_DAYS)
  return (
    <>
      <DataTable
        label={t(m.latest)}
        list={list}
        rows={rows.slice((list.page - 1) * list.limit, list.page * list.limit)}
        total={rows.length}
        rowId={idOf}
        onOpen={list.select}
        filters={
          <>
            <SearchFilter list={list} name="q" label={t(f.base)} />
            <SelectFilter list={list} name="source" label={t(f.source)} options={sources} />
          </>
        }
        empty={<EmptyState icon={Coins} title={t(m.none)} description={t(m.noneHint)} />}
        columns={[
          { header: t(m.pair), cell: (pair) => <span className="font-mono">{formatPair(pair)}</span> },
          { header: t(f.base), cell: namesOf, grow: true, hideBelow: 'md' },
          { header: t(f.rate), cell: ({ rate }) => alignedRate(rate), align: 'right' },
          { header: t(f.source), cell: (pair) => t(shortSourceNames[pair.source]), fold: true },
          { header: t(f.date), cell: ({ date }) => date, fold: true, className: 'tabular-nums' },
          {
            header: t(m.age),
            cell: (pair) => (
              <Badge tone={isStale(pair) ? 'warning' : 'neutral'}>
                {t(m.ageDays, { days: Math.max(0, pair.age) })}
              </Badge>
            ),
          },
        ]}
      />
      {selected && <PairDrawer list={list} pair={selected} />}
    </>
  )
}
