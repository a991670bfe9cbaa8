'use client'

import { ChevronLeft, ChevronRight } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { DataTable } from '@/components/patterns'
import { useT } from '@/components/shell'
import { IconButton, Notice } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { viewer as m } from '@/lib/shared/messages/workflows-console'
import type { Grid } from './read-data'

const ROWS = 50
const COLUMNS = 60
const CELL_CHARS = 1000

export function GridView({ grid: { header, rowCount, rowAt }, label }: { grid: Grid; label: string }): ReactNode {
  const t = useT()
  const [from, setFrom] = useState(0)
  const to = Math.min(rowCount, from + ROWS)
  const rows = Array.from({ length: to - from }, (_, index) => ({ id: from + index, cells: rowAt(from + index) }))
  const shortened = (text = ''): string => (text.length > CELL_CHARS ? `${text.slice(0, CELL_CHARS)}…` : text)
  return (
    <>
      {header.length > COLUMNS && <Notice>{t(m.moreColumns, { shown: COLUMNS, total: header.length })}</Notice>}
      <DataTable<(typeof rows)[number]>
        label={label}
        rows={rows}
        columns={header.slice(0, COLUMNS).map((name, column) => ({
          header: shortened(name) || String(column + 1),
          cell: ({ cells }) => (
            <div className="wrap-anywhere w-max max-w-md whitespace-pre-wrap">{shortened(cells[column])}</div>
          ),
        }))}
      />
      {rowCount > ROWS && (
        <div className="flex items-center justify-end gap-1 text-muted-foreground">
          {t(common.pageRange, { from: from + 1, to, total: rowCount })}
          <IconButton
            icon={ChevronLeft}
            label={t(common.previousPage)}
            disabled={from === 0}
            onClick={() => setFrom(from - ROWS)}
          />
          <IconButton
            icon={ChevronRight}
            label={t(common.nextPage)}
            disabled={to === rowCount}
            onClick={() => setFrom(to)}
          />
        </div>
      )}
    </>
  )
}
