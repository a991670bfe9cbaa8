import { AppError, fail } from '@/lib/shared/errors'
import { cellMessages, fileMessages } from '@/lib/shared/messages/tables'
import { MEGABYTE, tableLimits } from '@/lib/shared/tables'
import { decodeText } from './decode-text'
import { garbledCells } from './garbled-cells'
import type { HeaderMatcher } from './match-header'
import { readDelimited, separators } from './read-delimited'
import { looksLikeJson, readJson } from './read-json'
import { readWorkbook } from './read-workbook'
import { HEADER_SEARCH_ROWS, markBroken, rowBudget, type Sheet, type SheetRow } from './sheet'
import { excerpt } from './text'

const ZIP_SIGNATURE = '504b0304'
const COMPOUND_FILE_SIGNATURE = 'd0cf11e0'
const SEPARATOR_SAMPLE = 256 * 1024

export interface FileSheets {
  sheets: Sheet[]
  /** These two are absent for workbooks. */
  text?: string
  encoding?: string
  problem?: AppError
}

function firstRows(text: string, separator: string): SheetRow[] {
  const rows: SheetRow[] = []
  try {
    for (const row of readDelimited(text.slice(0, SEPARATOR_SAMPLE), separator)) {
      if (rows.push(row) === HEADER_SEARCH_ROWS) break
    }
  } catch {
    // Too wide a row under the wrong separator is no fault of the file; under the right one it is refused later.
  }
  return rows
}

/** The separator that shows the most known headers, or else splits the most rows into the same number of cells. */
function chooseSeparator(text: string, match: HeaderMatcher): string {
  const scores = separators.map((separator) => {
    const rows = firstRows(text, separator)
    const known = Math.max(0, ...rows.map((row) => match(row.cells).fields.size))
    const alike = rows.map(({ width = 0 }) => (width > 1 ? rows.filter((other) => other.width === width).length : 0))
    return known * (HEADER_SEARCH_ROWS + 1) + Math.max(0, ...alike)
  })
  return separators[scores.indexOf(Math.max(...scores))] ?? ','
}

/** A table copied from a chat comes in a code fence. The first line is kept, empty, so that rows keep their numbers. */
function withoutFence(text: string): string {
  const trimmed = text.trimEnd()
  return /^```\w*[\r\n]/.test(text) && trimmed.endsWith('\n```') ? trimmed.slice(0, -3).replace(/^```\w*/, '') : text
}

function readText(text: string, match: HeaderMatcher): Sheet {
  if (looksLikeJson(text)) return readJson(text)
  // Excel obeys this line and does not show it as a row.
  const table = text.replace(/^"?sep=."?(?:\r\n?|\n)/i, '')
  const separator = chooseSeparator(table, match)
  const admit = rowBudget()
  return { rows: Array.from(readDelimited(table, separator), (row) => admit(row)), separator }
}

/** Goes by the file's content, since names lie: many a “.xls” export is tab-separated text. */
export async function readSheets(bytes: Buffer, match: HeaderMatcher, namedEncoding?: string): Promise<FileSheets> {
  if (bytes.length > tableLimits.bytes) {
    fail('payload_too_large', fileMessages.tooLarge, { megabytes: tableLimits.bytes / MEGABYTE })
  }
  const signature = bytes.toString('hex', 0, 4)
  if (signature === ZIP_SIGNATURE) return { sheets: await readWorkbook(bytes) }
  if (signature === COMPOUND_FILE_SIGNATURE) fail('invalid_input', fileMessages.oldWorkbook)

  const decoded = decodeText(bytes, namedEncoding)
  const { text, encoding } = decoded
  const sheet = readText(withoutFence(text), match)
  for (const cell of garbledCells(sheet, bytes, decoded, Boolean(namedEncoding))) {
    // A wrong guess spoils every row, also those that happen to read as other characters, so none may be imported.
    if (!namedEncoding) {
      const values = { encoding: encoding.toUpperCase(), row: cell.row.number, value: excerpt(cell.text, 20) }
      return { sheets: [sheet], text, encoding, problem: new AppError('invalid_input', fileMessages.garbled, values) }
    }
    markBroken(cell.row, cell.position, cellMessages.garbled)
  }
  return { sheets: [sheet], text, encoding }
}
