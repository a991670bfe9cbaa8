import { foldName, HEADER_SEARCH_ROWS, type Sheet, type SheetRow } from '@/lib/core/tables'
import { findCurrency, findPair } from './currencies'
import { type FeedRow, readCfetsJson, readEcbXml } from './feeds'

export const DATE_HEADERS = ['date', '日期', 'day', '汇率日期', '生效日期', '发布日期', '月份', '适用月份', 'month']
export const RATE_HEADERS = ['rate', '汇率', 'price', 'exchangerate', '中间价', '牌价']

export const RATE_STAND_INS = ['记账汇率', '结算汇率', '折算汇率', '折算率', '计征汇率', '海关汇率', '中行折算价']
const HEADER = ['source', 'date', 'base', 'rate']
const NO_RATE = /^(n\/?a|-*|—*)$/i

const fromFeed = (rows: FeedRow[]): Sheet => ({
  rows: [
    { number: 1, cells: HEADER },
    ...rows.map(({ source, date, pair, rate }, at) => ({
      number: at + 2,
      cells: [source, date, pair, rate],
      numeric: [3],
    })),
  ],
})

/** Only the ECB's own columns, or the CFETS download's credit line, prove whose a table is. Else the user must say. */
function publisherOf(headers: string[], sheet: Sheet): string {
  const codes = headers.map(findCurrency)
  if (codes.includes('CNY') && !codes.includes('EUR')) return 'ecb'
  const credits = [...sheet.rows.slice(0, 3), ...sheet.rows.slice(-3)].flatMap(({ cells }) => cells)
  return credits.some((text) => /中国货币网|chinamoney/i.test(text ?? '')) ? 'cfets' : ''
}

/** A row for each day and a column for each currency or pair, as the ECB and CFETS both offer for download. */
function fromWideTable(sheet: Sheet): Sheet | undefined {
  for (const [at, header] of sheet.rows.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const names = Array.from(header.cells, (name = '') => name)
    const date = names.findIndex((name) => DATE_HEADERS.includes(foldName(name)))
    const columns = names.flatMap((name, position) => (findCurrency(name) || findPair(name, 'CNY') ? position : []))
    if (date < 0 || columns.length === 0 || names.some((name) => RATE_HEADERS.includes(foldName(name)))) continue

    const source = publisherOf(names, sheet)
    const melt = ({ number, cells, numeric, problem, broken, width }: SheetRow): SheetRow[] => {
      if (cells[date] === names[date] || !/\d/.test(columns.map((position) => cells[position]).join(''))) return []
      // A row that is too wide stays so, and is refused for it.
      if (cells.length > names.length) return [{ number, width, cells: [source, ...cells] }]
      return columns
        .filter((position) => broken?.has(position) || !NO_RATE.test(cells[position] ?? ''))
        .map((position) => ({
          number,
          problem: problem ?? broken?.get(position),
          cells: [source, cells[date], names[position], cells[position]],
          numeric: [date, position].flatMap((from, to) => (numeric?.includes(from) ? 1 + 2 * to : [])),
        }))
    }
    const top = { number: header.number, cells: HEADER, width: HEADER.length }
    return { ...sheet, keyed: false, rows: [top, ...sheet.rows.slice(at + 1).flatMap(melt)] }
  }
  return undefined
}

export function convertRatesFile(sheet: Sheet, text = ''): Sheet | undefined {
  if (/^\s*</.test(text)) return fromFeed(readEcbXml(text))
  if (/^\s*\{/.test(text) && text.includes('"rep_code"')) return fromFeed(readCfetsJson(text))
  return fromWideTable(sheet)
}
