import { fail } from '@/lib/shared/errors'
import type { Message } from '@/lib/shared/i18n'
import { fileMessages } from '@/lib/shared/messages/tables'
import { MEGABYTE, tableLimits } from '@/lib/shared/tables'

/** A row with at least one filled cell. */
export interface SheetRow {
  /** As a spreadsheet shows it: from 1, counting empty rows, and a cell with line breaks once. */
  number: number
  /** Cleaned texts. Only JSON leaves gaps, for keys that a record lacks. */
  cells: (string | undefined)[]
  /** In delimited text, the number of cells with the empty ones at the end. */
  width?: number
  /** Positions of the cells that were stored as numbers, so that their spelling is not in doubt. */
  numeric?: number[]
  /** Positions of the cells that hold no value, with the reason. */
  broken?: Map<number, Message>
  /** Why the whole row cannot be read. */
  problem?: Message
}

export interface Sheet {
  /** Only workbooks name their sheets. */
  name?: string
  rows: SheetRow[]
  /** Only delimited text has one. */
  separator?: string
  /** The rows are JSON records, so a missing cell is a missing key and not a blank. */
  keyed?: boolean
}

/** Room for titles and the header above the stated number of rows. */
export const HEADER_SEARCH_ROWS = 50

/** Takes a new row, or with `added` more cells of a row that it has seen. */
export type RowBudget = (row: SheetRow, added?: string[]) => SheetRow

export function markNumeric(row: SheetRow, position: number): void {
  row.numeric ??= []
  row.numeric.push(position)
}

export function markBroken(row: SheetRow, position: number, reason: Message): void {
  row.broken = (row.broken ?? new Map()).set(position, reason)
}

/** Counts what a reader keeps, so that a file past a limit is refused before it fills the memory. */
export function rowBudget(): RowBudget {
  let rows = 0
  let cells = 0
  let characters = 0
  return (row, added) => {
    cells += (added ?? row.cells).length
    if (row.cells.length > tableLimits.columns) refuseWideRow(row.number)
    if (!added && ++rows > tableLimits.rows + HEADER_SEARCH_ROWS) refuseLongFile()
    if (cells > tableLimits.cells) fail('payload_too_large', fileMessages.tooManyCells, { limit: tableLimits.cells })
    // A workbook stores a repeated text once, so a small one can stand for any amount of text.
    for (const text of added ?? row.cells) characters += text?.length ?? 0
    if (characters > tableLimits.unzippedBytes) refuseLargeWorkbook()
    return row
  }
}

export function refuseWideRow(row: number): never {
  fail('payload_too_large', fileMessages.tooManyColumns, { row, limit: tableLimits.columns })
}

export function refuseLargeWorkbook(): never {
  fail('payload_too_large', fileMessages.unzipsTooLarge, { megabytes: tableLimits.unzippedBytes / MEGABYTE })
}

export function refuseLongFile(): never {
  fail('payload_too_large', fileMessages.tooManyRows, { limit: tableLimits.rows })
}

/** A, B, … Z, AA, as spreadsheets name columns. */
export const columnName = (index: number): string =>
  (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))
