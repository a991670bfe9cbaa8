'use client'

import { Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { ConfirmDialog, DataTable, DetailDrawer, type List, TimeChart, useList } from '@/components/patterns'
import { type OperationOutput, useAction, useFormat, useOperation, useT } from '@/components/shell'
import { Button, IconButton, Section, Segmented } from '@/components/ui'
import { formatPair } from '@/lib/features/rates/schema'
import { common } from '@/lib/shared/messages/common'
import { rateFields as f, rateSourceNames } from '@/lib/shared/messages/rates'
import { ratesConsole as m } from '@/lib/shared/messages/rates-console'

export type LatestRate = OperationOutput<'rates.overview'>['pairs'][number]

/** At least four decimals, so that the points in a column line up. No digit is ever cut. */
export function alignedRate(rate: string): string {
  const [whole, fraction = ''] = rate.split('.')
  return `${whole}.${fraction.padEnd(4, '0')}`
}

export function PairDrawer({ list, pair }: { list: List; pair: LatestRate }): ReactNode {
  const t = useT()
  const format = useFormat()
  const [days, setDays] = useState('90')
  const pages = useList([], { prefix: `${list.selected}-`, limit: 10 })
  const { source, base, quote } = pair
  const input = { source, base, quote, days: Number(days), page: pages.page, limit: pages.limit }
  const history = useOperation('rates.history', input, { keepPrevious: true })
  const remove = useAction('rates.delete', { success: common.deleted })
  const periods = ['30', '90', '365'].map((value) => ({ value, label: t(m.ageDays, { days: Number(value) }) }))
  const removeAll = useAction('rates.deletePair', { success: common.deleted, onSuccess: () => list.select(null) })
  const footer = history.data && (
    <ConfirmDialog
      trigger={<Button variant="danger">{t(m.deletePair)}</Button>}
      title={t(m.deletePair)}
      description={t(m.pairLoses, { days: history.data.total, pair: formatPair(pair) })}
      confirmLabel={t(common.delete)}
      onConfirm={() => removeAll.mutateAsync({ source, base, quote })}
    />
  )
  return (
    <DetailDrawer
      footer={footer}
      list={list}
      title={formatPair(pair)}
      description={`${t(rateSourceNames[source])} · ${pair.date}`}
    >
      <Section
        title={`${pair.unit} ${base} = ${pair.rate} ${quote}`}
        actions={<Segmented label={t(m.period)} value={days} options={periods} onChange={setDays} />}
      >
        <TimeChart
          kind="line"
          step="day"
          label={formatPair(pair)}
          points={history.data?.points.map(({ date, rate }) => ({ time: format.instant(date), rate })) ?? []}
          series={[{ key: 'rate', label: formatPair(pair) }]}
          formatValue={(rate) => format.number(rate, 6)}
        />
      </Section>
      <DataTable
        label={t(m.history)}
        list={pages}
        query={history}
        rows={history.data?.items}
        total={history.data?.total}
        columns={[
          { header: t(f.date), cell: ({ date }) => date, grow: true, className: 'tabular-nums' },
          { header: t(f.unit), cell: ({ unit }) => unit, align: 'right' },
          { header: t(f.rate), cell: ({ rate }) => alignedRate(rate), align: 'right' },
          {
            header: '',
            cell: ({ id, date, rate }) => (
              <ConfirmDialog
                trigger={<IconButton icon={Trash2} label={t(m.deleteRate, { date })} />}
                title={t(m.deleteRate, { date })}
                description={t(m.rateLoses, { rate })}
                confirmLabel={t(common.delete)}
                onConfirm={() => remove.mutateAsync({ id })}
              />
            ),
          },
        ]}
      />
    </DetailDrawer>
  )
}
