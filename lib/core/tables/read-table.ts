import { AppError } from '@/lib/shared/errors'
import { fileMessages } from '@/lib/shared/messages/tables'
import { tableLimits } from '@/lib/shared/tables'
import { type ColumnMapping, type HeaderMatcher, headerMatcher, type TableField } from './match-header'
import { readSheets } from './read-sheets'
import { HEADER_SEARCH_ROWS, refuseLongFile, type Sheet, type SheetRow } from './sheet'
import type { TableSheet } from './table-records'
import { excerpt } from './text'

export interface TableLayout {
  fields: readonly TableField[]
  /** A header must have all the fields of one of these lists. The first describes a whole table. */
  needs: readonly (readonly string[])[]
  convert?(sheet: Sheet, text: string | undefined): Sheet | undefined
}

export interface TableChoices {
  encoding?: string
  /** 0 says that there is none. */
  headerRow?: number
  mapping?: ColumnMapping
}

export interface Table {
  encoding?: string
  sheets: TableSheet[]
  /** Sheets with content but without the header. */
  skippedSheets: string[]
  /** Why no rows can be read. `sheets` then holds a guess, for the user to map. */
  problem?: AppError
}

const firstBest = <Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined =>
  items.reduce<Item | undefined>((best, item) => (best && score(best) >= score(item) ? best : item), undefined)

function findHeader({ rows, keyed }: Sheet, match: HeaderMatcher, chosen: number | undefined): SheetRow {
  if (keyed && rows[0]) return rows[0]
  const none = { number: chosen ?? 0, cells: [] }
  if (chosen !== undefined) return rows.find((row) => row.number === chosen) ?? none
  const scored = rows.slice(0, HEADER_SEARCH_ROWS).map((row) => ({ row, known: match(row.cells).fields.size }))
  const named = firstBest(scored, ({ known }) => known)
  return (named?.known ? named : firstBest(scored, ({ row }) => row.cells.filter(Boolean).length))?.row ?? none
}

function underHeader(sheet: Sheet, match: HeaderMatcher, chosen: number | undefined): TableSheet {
  const header = findHeader(sheet, match, chosen)
  // Files that were pasted together repeat their header.
  const repeatsHeader = ({ cells }: SheetRow): boolean =>
    header.number > 0 && cells.length > 1 && cells.every((cell, position) => cell === header.cells[position])
  const rows = sheet.rows.filter((row) => row !== header && row.number >= header.number && !repeatsHeader(row))
  const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), header.cells.length)
  const cells = Array.from({ length: width }, (_, position) => header.cells[position])
  return { ...sheet, header, rows, ...match(cells) }
}

function noHeader({ fields, needs }: TableLayout, sheet: TableSheet): AppError {
  const nameOf = (key: string): string => fields.find((field) => field.key === key)?.names[0] ?? key
  const found = sheet.header.cells.filter(Boolean).slice(0, 20)
  return new AppError('invalid_input', fileMessages.noHeader, {
    found: found.map((header) => `“${excerpt(header ?? '', 40)}”`).join(', ') || '-',
    needed: needs[0]?.map(nameOf).join(', ') ?? '',
    accepted: fields
      .map(({ names }) =>
        names
          .filter((name) => name.length < 25)
          .slice(0, 6)
          .join('/'),
      )
      .join(', '),
  })
}

/** Reads CSV, TSV, XLSX or JSON Lines and finds the header of each sheet. Every import goes through here. */
export async function readTable(bytes: Buffer, layout: TableLayout, choices: TableChoices = {}): Promise<Table> {
  const match = headerMatcher(layout.fields, choices.mapping)
  const { sheets: raw, text, encoding, problem } = await readSheets(bytes, match, choices.encoding)
  const all = raw
    .map((sheet) => layout.convert?.(sheet, text) ?? sheet)
    .filter((sheet) => sheet.rows.length)
    .map((sheet) => underHeader(sheet, match, choices.headerRow))

  const has = (sheet: TableSheet, keys: readonly string[] = []): boolean => keys.every((key) => sheet.fields.has(key))
  const isUsable = (sheet: TableSheet): boolean =>
    sheet.fields.size > 0 && layout.needs.some((keys) => has(sheet, keys))
  const best = firstBest(all.some(isUsable) ? all.filter(isUsable) : all, (sheet) => sheet.fields.size)
  if (!best) return { encoding, sheets: [], skippedSheets: [] }
  if (problem || !isUsable(best)) {
    return { encoding, sheets: [best], skippedSheets: [], problem: problem ?? noHeader(layout, best) }
  }

  // A sheet of notes may well mention one header, so only a whole table or the best one's like is read.
  const sheets = all.filter((sheet) => has(sheet, [...best.fields]) || (isUsable(sheet) && has(sheet, layout.needs[0])))
  if (sheets.reduce((sum, sheet) => sum + sheet.rows.length, 0) > tableLimits.rows) refuseLongFile()
  const skippedSheets = all.filter((sheet) => !sheets.includes(sheet)).map((sheet) => sheet.name ?? '')
  return { encoding, sheets, skippedSheets, problem: sheets.find((sheet) => sheet.clash)?.clash }
}
