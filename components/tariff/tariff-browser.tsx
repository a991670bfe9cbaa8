'use client'

import { Barcode, ChevronRight } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import { DataTable, EmptyState, SearchFilter, useList } from '@/components/patterns'
import { type OperationOutput, useOperation, useT } from '@/components/shell'
import { Button, Notice } from '@/components/ui'
import { formatCode } from '@/lib/features/tariff/schema'
import { tariffFields } from '@/lib/shared/messages/tariff'
import { tariffConsole as m } from '@/lib/shared/messages/tariff-console'
import { type Line, LineDrawer } from './line-drawer'

type Level = OperationOutput<'tariff.browse'>

function Trail({ trail, open }: { trail: Level['trail']; open: (code: string) => void }): ReactNode {
  const t = useT()
  return (
    <nav aria-label={t(m.trail)} className="flex min-w-0 flex-wrap items-center text-muted-foreground">
      <Button variant="ghost" size="sm" onClick={() => open('')}>
        {t(m.top)}
      </Button>
      {trail.map(({ code, name }) => (
        <Fragment key={code}>
          <ChevronRight />
          <Button variant="ghost" size="sm" title={name} onClick={() => open(code)}>
            <span className="max-w-56 truncate">{`${formatCode(code)} ${name}`}</span>
          </Button>
        </Fragment>
      ))}
    </nav>
  )
}

export function TariffBrowser(): ReactNode {
  const t = useT()
  const list = useList(['q', 'under'], { limit: 100 })
  const level = useOperation(
    'tariff.browse',
    { ...list.filters, page: list.page, limit: list.limit },
    { keepPrevious: true },
  )
  const { items, total, trail = [], notices = [] } = level.data ?? {}
  const selected = items?.find(({ code }) => code === list.selected)
  const open = (code: string) => {
    list.setFilter('q', '')
    list.setFilter('under', code)
  }
  const description = ({ name, subheading, parents }: Line) => {
    const above = [list.filters.q && parents.at(-1)?.name, subheading].filter(Boolean).join(' › ')
    return (
      <span title={name}>
        {name} {above && <span className="text-muted-foreground">· {above}</span>}
      </span>
    )
  }
  const rates = (['mfnRate', 'vatRate', 'exportRebateRate'] as const).filter((field) =>
    items?.some(({ details }) => details[field]),
  )
  return (
    <div className="flex flex-col gap-3">
      <DataTable
        label={t(m.title)}
        list={list}
        query={level}
        rows={items}
        total={total}
        rowId={({ code }) => code}
        onOpen={(code, { leaf }) => (leaf ? list.select(code) : open(code))}
        filters={
          <>
            <SearchFilter list={list} name="q" label={t(m.search)} />
            {trail.length > 0 && <Trail trail={trail} open={open} />}
          </>
        }
        empty={<EmptyState icon={Barcode} title={t(m.none)} description={t(m.noneHint)} />}
        columns={[
          {
            header: t(tariffFields.code),
            cell: ({ code, leaf }) => (
              <span className="inline-flex items-center gap-1 font-mono">
                {formatCode(code)}
                {!leaf && <ChevronRight className="text-muted-foreground" />}
              </span>
            ),
          },
          { header: t(tariffFields.name), cell: description, grow: true },
          ...rates.map((field) => ({
            header: t(tariffFields[field]),
            cell: ({ details }: Line) => details[field],
            align: 'right' as const,
            hideBelow: 'md' as const,
          })),
        ]}
      />
      {notices.map((notice) => (
        <Notice key={notice}>{notice}</Notice>
      ))}
      {selected && <LineDrawer list={list} line={selected} />}
    </div>
  )
}
