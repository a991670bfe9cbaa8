import type { ReactNode } from 'react'
import { cn } from '@/components/ui'

const hiddenBelow = { sm: 'max-sm:hidden', md: 'max-md:hidden', lg: 'max-lg:hidden', xl: 'max-xl:hidden' }

export interface Column<Row> {
  /** Empty for a column of buttons. */
  header: string
  cell: (row: Row) => ReactNode
  align?: 'right'
  /** Takes the spare width and cuts long text short. */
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
    // With all of a wide screen's spare room, it would push the other columns into the far corner.
    grow && 'w-full min-w-28 max-w-0 truncate sm:min-w-36 xl:w-[45%]',
    !header && 'w-px',
    hideBelow && hiddenBelow[hideBelow],
  )

/** The columns of a phone, where the first one has taken in those that fold. */
export function foldColumns<Row>(columns: readonly Column<Row>[]): readonly Column<Row>[] {
  const [first, ...rest] = columns
  const folded = rest.filter((column) => column.fold)
  if (!first || folded.length === 0) return columns
  const cell = (row: Row) => (
    <>
      <span className="block truncate">{first.cell(row)}</span>
      <span className="flex flex-wrap items-center gap-x-2 font-normal font-sans text-muted-foreground text-xs leading-5">
        {folded.map((column) => (
          <span key={column.header} className="max-w-full truncate empty:hidden">
            {column.cell(row)}
          </span>
        ))}
      </span>
    </>
  )
  const kept = rest.filter((column) => !column.fold)
  return [{ ...first, cell, grow: true, className: cn(first.className, 'max-w-0') }, ...kept]
}
