import type { ReactNode } from 'react'
import { cn } from '@/components/ui'

const hiddenBelow = { sm: 'max-sm:hidden', md: 'max-md:hidden', lg: 'max-lg:hidden', xl: 'max-xl:hidden' }

export interface Column<Row> {
  /** Empty for a column of buttons. */
  header: string
  cell: (row: Row) => ReactNode
  align?: 'right'
  /** Takes the width that is left, and cuts long text short. */
  grow?: boolean
  /** Leaves the column out on narrower screens. */
  hideBelow?: keyof typeof hiddenBelow
  /** On a phone, the value goes under that of the first column. */
  fold?: boolean
  className?: string
}

export const cellClass = <Row,>({ header, align, grow, hideBelow }: Column<Row>): string =>
  cn(
    'whitespace-nowrap px-3 text-left',
    align && 'text-right tabular-nums',
    // On a wide screen the spare room is shared, or short text would push the other columns into the far corner.
    grow && 'max-lg:w-full',
    !header && 'w-px',
    hideBelow && hiddenBelow[hideBelow],
  )

/** The grid asks the table for the text's full width, but settles for much less. */
export function Shrinkable({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="grid min-w-22 grid-cols-1 sm:min-w-30">
      <div className="dash-if-empty -m-1 overflow-hidden text-ellipsis p-1">{children}</div>
    </div>
  )
}

/** The columns of a phone, where the first one has taken in those that fold. */
export function foldColumns<Row>(columns: readonly Column<Row>[]): readonly Column<Row>[] {
  const [first, ...rest] = columns
  const folded = rest.filter((column) => column.fold)
  if (!first || folded.length === 0) return columns
  const cell = (row: Row) => (
    <>
      <span className="block truncate">{first.cell(row)}</span>
      <span className="flex flex-wrap items-center gap-x-3 font-normal font-sans text-muted-foreground text-xs leading-5">
        {folded.map((column) => (
          <span key={column.header} className="max-w-full truncate empty:hidden">
            {column.cell(row)}
          </span>
        ))}
      </span>
    </>
  )
  const kept = rest.filter((column) => !column.fold)
  return [{ ...first, cell, grow: true }, ...kept]
}
