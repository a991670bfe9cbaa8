import Papa from 'papaparse'
import type { Format } from './formats'

interface ExactJson {
  parse(text: string, reviver: (key: string, value: unknown, context?: { source: string }) => unknown): unknown
  rawJSON?(text: string): unknown
  isRawJSON?(value: unknown): boolean
}
const exact = JSON as ExactJson

/** Numbers keep their digits: a 19-digit id must not be shown rounded. Undefined for what is not JSON. */
function parseExactly(text: string): unknown {
  try {
    if (!/[\d.]{16}/.test(text)) return JSON.parse(text)
    return exact.parse(text, (_, value, context) =>
      typeof value === 'number' && context ? exact.rawJSON?.(context.source) : value,
    )
  } catch {
    return undefined
  }
}

/** Text that is already laid out, or is no JSON, stays as it is. */
export function indentJson(text: string): string {
  if (text.trim().includes('\n')) return text
  try {
    return JSON.stringify(parseExactly(text), null, 2) ?? text
  } catch {
    return text
  }
}

export interface Grid {
  header: string[]
  rowCount: number
  rowAt(index: number): string[]
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !exact.isRawJSON?.(value)

/** JSON makes a table only when it is a list of objects. */
export function readGrid(text: string, kind: NonNullable<Format['table']>): Grid | undefined {
  if (kind !== 'json') {
    const { data } = Papa.parse<string[]>(text, {
      delimiter: kind === 'tsv' ? '\t' : undefined,
      skipEmptyLines: 'greedy',
    })
    const width = data.reduce((widest, row) => Math.max(widest, row.length), 0)
    const header = Array.from({ length: width }, (_, column) => data[0]?.[column] ?? '')
    return data.length > 1 ? { header, rowCount: data.length - 1, rowAt: (index) => data[index + 1] ?? [] } : undefined
  }
  const rows = text.trimStart().startsWith('[') ? parseExactly(text) : undefined
  if (!Array.isArray(rows) || rows.length === 0 || !rows.every(isRecord)) return undefined
  const header = [...new Set(rows.flatMap(Object.keys))]
  const cell = (value: unknown): string => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''))
  return { header, rowCount: rows.length, rowAt: (index) => header.map((key) => cell(rows[index]?.[key])) }
}
