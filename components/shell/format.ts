import { type Locale, msg } from '@/lib/shared/i18n'
import { common } from '@/lib/shared/messages/common'

type Moment = string | number | Date

export interface Format {
  timeZone: string
  /** 2027-01-31 14:05:09 */
  dateTime(moment: Moment): string
  date(moment: Moment): string
  time(moment: Moment): string
  /** "3 minutes ago", or the date once it is over a week away. */
  relative(moment: Moment): string
  /** The value for a datetime-local input. */
  local(moment: Moment): string
  /** When the company's clocks show `local`, a date or datetime-local value. Other text comes back for the server to refuse. */
  instant(local: string): string
  number(value: number, fractionDigits?: number): string
  /** 12K */
  compact(value: number): string
  /** Takes a share between 0 and 1. */
  percent(share: number): string
  duration(milliseconds: number): string
  bytes(count: number): string
}

const CLOCK_DRIFT = 10_000
const MINUTE = 60_000
const HOUR = 60 * MINUTE
const DAY = 24 * HOUR
const LAST_DAY = Date.UTC(9999, 11, 30)
const durationUnits = [
  [1, msg('ms', '毫秒')],
  [1000, msg('s', '秒')],
  [MINUTE, msg('min', '分钟')],
  [HOUR, msg('h', '小时')],
  [DAY, msg('d', '天')],
] as const

export function createFormat(locale: Locale, timeZone: string): Format {
  // Swedish writes dates as ISO 8601 does, which readers of both languages take the same way.
  const clock = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' })
  const distance = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' })
  const dateTime = (moment: Moment) => clock.format(new Date(moment))
  const date = (moment: Moment) => dateTime(moment).slice(0, 10)
  const number = (value: number, maximumFractionDigits = 2) => value.toLocaleString(locale, { maximumFractionDigits })
  const offsetAt = (time: number) => Date.parse(`${dateTime(time).replace(' ', 'T')}Z`) - time
  return {
    timeZone,
    dateTime,
    date,
    number,
    time: (moment) => dateTime(moment).slice(11),
    relative(moment) {
      const ahead = new Date(moment).getTime() - Date.now()
      const size = Math.abs(ahead)
      if (size < MINUTE)
        return ahead > CLOCK_DRIFT ? distance.format(Math.trunc(ahead / 1000), 'second') : common.justNow[locale]
      if (size < HOUR) return distance.format(Math.trunc(ahead / MINUTE), 'minute')
      if (size < DAY) return distance.format(Math.trunc(ahead / HOUR), 'hour')
      const days = (Date.parse(date(moment)) - Date.parse(date(Date.now()))) / DAY
      return size < 7 * DAY ? distance.format(days, 'day') : date(moment)
    },
    local: (moment) => dateTime(moment).slice(0, 16).replace(' ', 'T'),
    instant(local) {
      const wall = Date.parse(local.includes('T') ? `${local}Z` : `${local}T00:00Z`)
      if (Number.isNaN(wall)) return local
      // While a year is being typed it passes through 0002, 0020 and 0202, which have no offset to look up.
      if (wall < 0 || wall > LAST_DAY) return new Date(wall).toISOString()
      // The second look-up is right also when the offset changes between the two readings.
      return new Date(wall - offsetAt(wall - offsetAt(wall))).toISOString()
    },
    compact: (value) => value.toLocaleString(locale, { notation: 'compact', maximumFractionDigits: 1 }),
    percent: (share) => share.toLocaleString(locale, { style: 'percent', maximumFractionDigits: 1 }),
    duration(milliseconds) {
      const [size, unit] = durationUnits.findLast(([least]) => milliseconds >= least) ?? durationUnits[0]
      const value = milliseconds / size
      return `${number(value, value < 1 ? 2 : value < 10 ? 1 : 0)} ${unit[locale]}`
    },
    bytes(count) {
      const power = Math.min(3, Math.floor(Math.log2(Math.max(1, count)) / 10))
      return `${number(count / 1024 ** power, 1)} ${['B', 'KB', 'MB', 'GB'][power]}`
    },
  }
}
