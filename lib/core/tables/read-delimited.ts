import { cellMessages, rowMessages } from '@/lib/shared/messages/tables'
import { tableLimits } from '@/lib/shared/tables'
import { markBroken, refuseWideRow, type SheetRow } from './sheet'
import { cleanText, unguardFormula } from './text'

export const separators = [',', '\t', ';', '|', '，']

const SPREADSHEET_ERROR = /^#(?:N\/A|NAME\?|(?:DIV\/0|NULL|NUM|REF|VALUE|SPILL|CALC)!)$/

/** The first quotation mark after `opening` that is not one of a doubled pair, or -1. */
function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1)
  while (at !== -1 && text[at + 1] === '"') at = text.indexOf('"', at + 2)
  return at
}

/**
 * Reads CSV as RFC 4180 has it, and also as people type it. A cell that only begins with a quotation is kept as it
 * stands, and a quote left open spoils its own row, where strict parsers swallow the rows below into one cell.
 */
export function* readDelimited(text: string, separator: string): Generator<SheetRow> {
  const boundary = new RegExp(`[${separator}\\r\\n]`, 'g')
  const nextBoundary = (from: number): number => {
    boundary.lastIndex = from
    return boundary.test(text) ? boundary.lastIndex - 1 : text.length
  }
  let at = 0

  function readCell(row: SheetRow): string {
    while (text[at] === ' ') at++
    const start = at
    if (text[start] !== '"') {
      at = nextBoundary(start)
      return text.slice(start, at)
    }
    const closing = closingQuote(text, start)
    const inside = text.slice(start + 1, closing)
    at = nextBoundary(Math.max(closing, start) + 1)
    if (closing !== -1 && !text.slice(closing + 1, at).trim()) return inside.replaceAll('""', '"')
    if (closing !== -1 && /[\r\n]/.test(inside)) at = nextBoundary(start)
    const literal = text.slice(start, at)
    if (closing === -1 || closing > at || literal.split('"').length % 2 === 0) row.problem = rowMessages.unclosedQuote
    return literal
  }

  for (let number = 1; at < text.length; number++) {
    const row: SheetRow = { number, cells: [], width: 0 }
    let width = 0
    do {
      const value = cleanText(readCell(row))
      if (value) {
        if (width >= tableLimits.columns) refuseWideRow(number)
        if (SPREADSHEET_ERROR.test(value)) markBroken(row, width, cellMessages.sheetError)
        while (row.cells.length < width) row.cells.push('')
        row.cells.push(unguardFormula(value).trimStart())
      }
      width++
    } while (text[at++] === separator)
    if (text[at - 1] === '\r' && text[at] === '\n') at++
    row.width = width
    // A copy, since an array that was pushed to keeps room for sixteen more.
    row.cells = row.cells.slice()
    if (row.cells.length) yield row
  }
}
