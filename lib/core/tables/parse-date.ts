import { fail } from '@/lib/shared/errors'
import { cellMessages } from '@/lib/shared/messages/tables'
import type { DateOrder } from '@/lib/shared/tables'
import type { CellHints } from './cell-hints'
import { excerpt } from './text'

const DAY = 86_400_000
const LONGEST_DATE = 60
const MONTHS = 'january february march april may june july august september october november december'.split(' ')
const YEAR_FIRST = /^(\d{4})(?:\s*[-/.年]\s*(\d\d?)\s*[-/.月]\s*(\d\d?)\s*[日号.]?|(\d\d)(\d\d))$/
const YEAR_LAST = /^(\d\d?)[-/.]\s?(\d\d?)[-/.]\s?(\d{4})\b/
const NAMED_MONTH =
  /^(?:[a-z]{3,9},\s*)?(?:(\d\d?)(?:st|nd|rd|th)?[-/. ]*([a-z]{3,9})|([a-z]{3,9})[-/. ]*(\d\d?)(?:st|nd|rd|th)?\b)[-/., ]*(\d{4}|\d\d)$/
const TIME =
  /(?:t|,?\s+|(?<=日))(上午|下午)?\s*(\d\d?)[:时点](\d\d?)分?(?::?(\d\d)秒?(\.\d+)?)?\s*(am|pm)?\s*(z|utc|gmt|(?:utc|gmt)?[+-]\d\d?(?::?\d\d)?)?$/

/** A clock reading, counted as if it were UTC, and its offset in minutes where the text gave one. */
interface Reading {
  clock: number
  offset?: number
}

/** Spreadsheets count days from 1899-12-30, or from 1904-01-01 in old Mac workbooks. */
export const serialToClock = (serial: number, from1904 = false): number =>
  Math.round(((serial - (from1904 ? 24_107 : 25_569)) * DAY) / 1000) * 1000

const isoDay = (clock: number): string => new Date(clock).toISOString().slice(0, 10)

function dayClock(year: number, month: number, day: number): number | undefined {
  const date = new Date(Date.UTC(year, month - 1, day))
  return year >= 1900 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : undefined
}

/** The order that this date must be in, as 31/01/2026 shows and 01/02/2026 does not. */
export function dateOrderOf(text: string): DateOrder | undefined {
  const [, first, second] = YEAR_LAST.exec(text.normalize('NFKC')) ?? []
  if (Number(first) > 12 === Number(second) > 12) return undefined
  return Number(first) > 12 ? 'day-first' : 'month-first'
}

function readDay(text: string, hints: CellHints): number | undefined {
  const iso = YEAR_FIRST.exec(text)
  if (iso) return dayClock(Number(iso[1]), Number(iso[2] ?? iso[4]), Number(iso[3] ?? iso[5]))
  const named = NAMED_MONTH.exec(text)
  if (named) {
    const month = MONTHS.findIndex((name) => name.startsWith(named[2] ?? named[3] ?? '')) + 1
    const year = Number(named[5])
    // 13-Apr-26 is how Excel saves such a date as text.
    return dayClock(year < 70 ? year + 2000 : year < 100 ? year + 1900 : year, month, Number(named[1] ?? named[4]))
  }
  const [whole, first, second, year] = YEAR_LAST.exec(text) ?? []
  if (whole !== text) return undefined
  const dayFirst = dayClock(Number(year), Number(second), Number(first))
  const monthFirst = dayClock(Number(year), Number(first), Number(second))
  if (dayFirst === undefined || monthFirst === undefined || dayFirst === monthFirst) return dayFirst ?? monthFirst
  const order = hints.dateOrder?.()
  if (order) return order === 'day-first' ? dayFirst : monthFirst
  const readings = { value: text, dayFirst: isoDay(dayFirst), monthFirst: isoDay(monthFirst) }
  return fail('invalid_input', cellMessages.ambiguousDate, readings)
}

function readOffset(zone: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d?):?(\d\d)?$/.exec(zone) ?? []
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes))
}

function read(original: string, hints: CellHints): Reading {
  const refuse = (): never => fail('invalid_input', cellMessages.notADate, { value: excerpt(original) })
  if (original.length > LONGEST_DATE) refuse()
  const text = original.normalize('NFKC').toLowerCase()
  // Serial numbers from 1954 to 2064: a date cell that lost its format.
  if (/^[2-5]\d{4}(\.\d+)?$/.test(text)) return { clock: serialToClock(Number(text)) }
  const time = TIME.exec(text)
  const day = readDay(text.slice(0, time?.index).trim(), hints) ?? refuse()
  if (!time) return { clock: day }
  const [, chineseHalf, hours, minutes, seconds = 0, fraction = 0, half = chineseHalf, zone] = time
  if (Number(hours) > 23 || Number(minutes) > 59 || Number(seconds) > 59) refuse()
  const isAfternoon = half === 'pm' || half === '下午' || Number(hours) > 12
  const hour = half ? (Number(hours) % 12) + (isAfternoon ? 12 : 0) : Number(hours)
  const clock = day + Math.round(((hour * 60 + Number(minutes)) * 60 + Number(seconds) + Number(fraction)) * 1000)
  return { clock, offset: zone ? readOffset(zone) : undefined }
}

const offsetFormats = new Map<string, Intl.DateTimeFormat>()

function offsetAt(instant: number, timeZone: string): number {
  const format = offsetFormats.getOrInsertComputed(
    timeZone,
    () => new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }),
  )
  return readOffset(format.format(instant)) * 60_000
}

/** The calendar day as written, like 2026-01-31. A time after it is dropped. */
export const parseDate = (text: string, hints: CellHints): string => isoDay(read(text, hints).clock)

/** The instant in UTC, like 2026-01-31T04:00:00.000Z. */
export function parseDateTime(text: string, hints: CellHints): string {
  const { clock, offset } = read(text, hints)
  if (offset !== undefined) return new Date(clock - offset * 60_000).toISOString()
  // The first offset is that of a nearby instant, which is wrong when the clocks change in between.
  return new Date(clock - offsetAt(clock - offsetAt(clock, hints.timeZone), hints.timeZone)).toISOString()
}

/** An instant on the zone's own clock, like 2026-01-31 12:00:00+08:00. The offset keeps it exact wherever it is read. */
export function formatDateTime(instant: string, timeZone: string): string {
  const offset = offsetAt(Date.parse(instant), timeZone)
  const clock = new Date(Date.parse(instant) + offset)
    .toISOString()
    .replace('T', ' ')
    .replace(/(\.000)?Z$/, '')
  return `${clock}${offset < 0 ? '-' : '+'}${new Date(Math.abs(offset)).toISOString().slice(11, 16)}`
}
