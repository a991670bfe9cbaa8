import Decimal from 'decimal.js'
import { serialToClock } from './parse-date'
import type { WorkbookArchive } from './workbook-archive'

/** Spells a stored number so that it means what the user saw. */
export type NumberFormat = (stored: string) => string

const BUILT_IN_CODES: [code: string, ...ids: number[]][] = [
  ['0.00', 2],
  ['0%', 9, 10],
  ['y', 14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58],
  ['h', 18, 19, 20, 21, 32, 33, 34, 35, 45, 46, 47, 55, 56],
]

/** Spreadsheets show 15 digits; beyond them is the noise of binary fractions, as in 0.13000000000000001. */
export const plainNumber: NumberFormat = (stored) =>
  /^-?\d+$/.test(stored) ? stored : new Decimal(Number(stored).toPrecision(15)).toFixed()

function formatFor(code: string, from1904: boolean): NumberFormat {
  const symbols = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, '')
  if (/[ydmhs]/i.test(symbols)) {
    const hasDay = /[yd]/i.test(symbols)
    return (stored) => {
      const time = new Date(serialToClock(Number(stored), from1904))
      // A code such as 8471300000 in a column that was once formatted for dates.
      if (!(time.getUTCFullYear() <= 9999)) return plainNumber(stored)
      const text = time.toISOString().slice(0, 19).replace('T', ' ')
      return !hasDay && Number(stored) < 1 ? text.slice(11) : text.replace(' 00:00:00', '')
    }
  }
  if (symbols.includes('%')) return (stored) => `${new Decimal(plainNumber(stored)).times(100).toFixed()}%`
  const [, wholeZeros, fractionZeros = ''] = /^(0+)(?:\.(0+))?(?:;|$)/.exec(symbols) ?? []
  if (!wholeZeros) return plainNumber
  // Zeros that the format adds belong to codes such as 0101.20. Digits that it hides are never rounded away.
  return (stored) => {
    const [whole = '', fraction = ''] = plainNumber(stored).split('.')
    const digits = whole.startsWith('-') ? whole : whole.padStart(wholeZeros.length, '0')
    return fraction || fractionZeros ? `${digits}.${fraction.padEnd(fractionZeros.length, '0')}` : digits
  }
}

/** The format of each cell style, by the style's position. */
export async function readFormats(archive: WorkbookArchive, path: string, from1904: boolean): Promise<NumberFormat[]> {
  const formatsById = new Map<number, NumberFormat>()
  for (const [code, ...ids] of BUILT_IN_CODES) for (const id of ids) formatsById.set(id, formatFor(code, from1904))
  const formats: NumberFormat[] = []
  let section = ''
  await archive.scan(path, {
    open(name, { numFmtId, formatCode = '' }) {
      if (name === 'numFmts' || name === 'cellXfs') section = name
      if (name === 'numFmt' && section) formatsById.set(Number(numFmtId), formatFor(formatCode, from1904))
      if (name === 'xf' && section) formats.push(formatsById.get(Number(numFmtId)) ?? plainNumber)
    },
    close(name) {
      if (name === section) section = ''
    },
  })
  return formats
}
