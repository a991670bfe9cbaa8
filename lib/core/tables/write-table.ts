import type { ExportFormat } from '@/lib/shared/tables'
import type { TableColumn, TablePages, TableRow } from './table-shape'
import { cellText, guardFormula } from './text'
import { writeWorkbook } from './write-workbook'

export const tableContentTypes: Record<ExportFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  jsonl: 'application/x-ndjson; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
}

function csvCell(value: unknown): string {
  const text = guardFormula(cellText(value))
  // Semicolons and tabs too: a spreadsheet set to split on them would start a new, unguarded cell there.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

async function* writeCsv(columns: readonly TableColumn[], pages: TablePages): AsyncGenerator<Uint8Array> {
  const line = (values: unknown[]): string => `${values.map(csvCell).join(',')}\r\n`
  // Excel reads UTF-8 only after a byte-order mark.
  yield Buffer.from(`\ufeff${line(columns.map(({ header }) => header))}`)
  for await (const rows of pages) {
    yield Buffer.from(rows.map((row) => line(columns.map(({ key }) => row[key]))).join(''))
  }
}

async function* writeJsonLines(columns: readonly TableColumn[], pages: TablePages): AsyncGenerator<Uint8Array> {
  const line = (row: TableRow): string =>
    `${JSON.stringify(Object.fromEntries(columns.map(({ key }) => [key, row[key] ?? null])))}\n`
  for await (const rows of pages) yield Buffer.from(rows.map(line).join(''))
}

const writers = { csv: writeCsv, jsonl: writeJsonLines, xlsx: writeWorkbook }

/** Writes a table a page at a time, asking for the next page only once the last one has been taken. */
export const writeTable = (
  format: ExportFormat,
  columns: readonly TableColumn[],
  pages: TablePages,
): AsyncGenerator<Uint8Array> => writers[format](columns, pages)
