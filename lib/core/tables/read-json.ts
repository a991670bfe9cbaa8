import Decimal from 'decimal.js'
import { fail } from '@/lib/shared/errors'
import { fileMessages, rowMessages } from '@/lib/shared/messages/tables'
import { markNumeric, rowBudget, type Sheet, type SheetRow } from './sheet'
import { cellText, cleanText, excerpt } from './text'

export const looksLikeJson = (text: string): boolean =>
  /^\s*(?:(?:(?:\/\/|#).*[\r\n]+){0,20}\{\s*["}]|\[\s*[{\]])/.test(text)

/** JSON.parse rounds numbers past 15 digits, so those are put in quotes first. */
function parseExactly(json: string): unknown {
  if (!/[:,[]\s*-?[\d.]{16}/.test(json)) return JSON.parse(json)
  let inString = false
  return JSON.parse(
    json.replace(/\\.|"|-?\d[\d.]*(?:e[+-]?\d+)?/gi, (token) => {
      if (token === '"') inString = !inString
      return !inString && token.length >= 16 ? `"${token}"` : token
    }),
  )
}

/** Each record with its line, or with its place in the array. Records are parsed one at a time, when called. */
function* records(text: string): Generator<[number, () => unknown]> {
  if (text.trimStart().startsWith('[')) {
    let items: unknown[]
    try {
      items = parseExactly(text) as unknown[]
    } catch (error) {
      fail('invalid_input', fileMessages.badJson, { cause: excerpt((error as Error).message, 120) })
    }
    for (const [index, item] of items.entries()) yield [index + 1, () => item]
    return
  }
  let number = 0
  for (const [, line = ''] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++
    if (!/^\s*(?:$|\/\/|#)/.test(line)) yield [number, () => parseExactly(line)]
  }
}

/** JSON Lines, or one array of objects, under a row 0 that holds every key. */
export function readJson(text: string): Sheet {
  const positions = new Map<string, number>()
  const admit = rowBudget()

  function fill(row: SheetRow, record: unknown): void {
    if (typeof record !== 'object' || !record || Array.isArray(record)) throw new TypeError('Not an object')
    for (const [key, value] of Object.entries(record)) {
      const position = positions.get(key) ?? positions.size
      positions.set(key, position)
      if (typeof value === 'number') markNumeric(row, position)
      row.cells[position] = typeof value === 'number' ? new Decimal(value).toFixed() : cleanText(cellText(value))
    }
  }

  const rows: SheetRow[] = []
  for (const [number, parse] of records(text)) {
    const row: SheetRow = { number, cells: [] }
    try {
      fill(row, parse())
    } catch {
      row.problem = rowMessages.badJsonLine
    }
    if (row.problem || row.cells.some(Boolean)) rows.push(admit(row))
  }
  if (rows.length) rows.unshift({ number: 0, cells: [...positions.keys()].map(cleanText) })
  return { rows, keyed: true }
}
