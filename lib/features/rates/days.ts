import { DAY_MS } from '@/lib/core/clock'

// Days are YYYY-MM-DD texts, which sort and compare as they are and belong to no time zone.

const WEDNESDAY = 3

const weekday = (day: string): number => new Date(day).getUTCDay()

export const addDays = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10)

export const daysBetween = (earlier: string, later: string): number =>
  (Date.parse(later) - Date.parse(earlier)) / DAY_MS

export const firstOfMonth = (day: string): string => `${day.slice(0, 7)}-01`

/**
 * The day whose central parity is the customs rate for the month of `day` (GACC Order 272): the previous month's third
 * Wednesday, or the next trading day after it. The market is shut at weekends, even those that are working days.
 */
export function customsFixingDay(day: string, holidays: ReadonlySet<string>): string {
  const first = firstOfMonth(addDays(firstOfMonth(day), -1))
  let fixing = addDays(first, ((WEDNESDAY - weekday(first) + 7) % 7) + 14)
  while (holidays.has(fixing) || weekday(fixing) % 6 === 0) fixing = addDays(fixing, 1)
  return fixing
}

/** A month alone stands for its first day, which is how people date a customs rate. */
export const withFirstDay = (text: string): string => text.replace(/^(\d{4})[-/.年](\d\d?)月?$/, '$1-$2-01')
