'use client'

import type { MouseEvent, ReactNode } from 'react'
import { useT } from '@/components/shell'
import { cn, Notice, Skeleton } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { type Column, cellClass, foldColumns, Shrinkable } from './columns'
import { EmptyState, FailureState, type Loading, NoMatchState } from './empty-state'
import { FilterBar } from './filter-bar'
import { Pager, type Paging } from './pager'
import type { List } from './use-list'
import { usePhone } from './use-phone'

interface DataTableProps<Row> extends Paging {
  /** Names the table for screen readers. */
  label: string
  columns: readonly Column<Row>[]
  /** Undefined while loading. */
  rows: readonly Row[] | undefined
  /** The row's `id` unless given. */
  rowId?: (row: Row) => string
  query?: Omit<Loading<unknown>, 'data'>
  list?: List
  /** Makes rows open something, and the first cell a button that does so. */
  onOpen?: (id: string, row: Row) => void
  filters?: ReactNode
  /** Shown at the end of the row of filters. */
  actions?: ReactNode
  /** Shown on first use, when there are no rows and no filter is set. */
  empty?: ReactNode
}

// React also bubbles clicks out of portals, such as a menu or dialog that a cell opened.
function isPlainClick({ target, currentTarget }: MouseEvent): boolean {
  const element = target as Element
  return currentTarget.contains(element) && !element.closest('a, button, input, select, label, [role=switch]')
}

export function DataTable<Row>({
  label,
  columns: allColumns,
  rows,
  rowId,
  query,
  list,
  onOpen,
  filters,
  actions,
  empty,
  ...paging
}: DataTableProps<Row>): ReactNode {
  const t = useT()
  const columns = usePhone() ? foldColumns(allColumns) : allColumns
  const idOf = (row: Row, index: number) => rowId?.(row) ?? String((row as { id?: unknown }).id ?? index)

  // Beside a growing column the others may get their least width, and every header would wrap.
  const headersWrap = !columns.some((column) => column.grow)

  function placeholder(): ReactNode {
    if (!rows && query?.error) return <FailureState error={query.error} onRetry={query.refetch} />
    if (!rows) return [0, 1, 2, 3].map((line) => <Skeleton key={line} className="mx-3 my-5" />)
    if (list && (list.filtered || list.page > 1)) return <NoMatchState onClear={list.clear} />
    return empty ?? <EmptyState title={t(common.nothingYet)} />
  }

  function renderRow(row: Row, index: number): ReactNode {
    const id = idOf(row, index)
    return (
      <tr
        key={id}
        onClick={onOpen && ((event) => isPlainClick(event) && onOpen(id, row))}
        className={cn(
          'border-t',
          onOpen && 'cursor-pointer hover:bg-subtle',
          id === list?.selected && 'bg-accent-soft',
        )}
      >
        {columns.map((column, at) => {
          const value = column.cell(row)
          const content =
            at === 0 && onOpen ? (
              <button
                type="button"
                data-opens-row
                onClick={() => onOpen(id, row)}
                className="block min-h-6 max-w-full truncate text-left font-medium"
              >
                {value}
              </button>
            ) : (
              value
            )
          return (
            <td
              key={allColumns.indexOf(column)}
              title={column.grow && typeof value === 'string' ? value : undefined}
              className={cn('h-10 py-1.5', column.header && 'dash-if-empty', cellClass(column), column.className)}
            >
              {column.grow ? <Shrinkable>{content}</Shrinkable> : content}
            </td>
          )
        })}
      </tr>
    )
  }

  return (
    <div className="min-w-0 space-y-3">
      {(filters || actions) && (
        <FilterBar list={list} clearable={Boolean(rows?.length)} actions={actions}>
          {filters}
        </FilterBar>
      )}
      {rows && query?.error && <Notice tone="warning">{query.error.message}</Notice>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table */}
      <div tabIndex={0} className="relative overflow-x-auto rounded-lg border bg-surface">
        {rows?.length ? (
          <table aria-label={label} className="w-full">
            <thead className="bg-subtle text-muted-foreground text-xs">
              <tr>
                {columns.map((column, at) => (
                  <th
                    key={at}
                    scope="col"
                    className={cn(
                      'h-9 py-1 font-medium',
                      cellClass(column),
                      headersWrap && 'whitespace-normal break-keep',
                    )}
                  >
                    {column.header || <span className="sr-only">{t(common.actions)}</span>}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>{rows.map(renderRow)}</tbody>
          </table>
        ) : (
          placeholder()
        )}
      </div>
      {list && <Pager list={list} {...paging} />}
    </div>
  )
}
