export const HOUR_MS = 3_600_000
export const DAY_MS = 24 * HOUR_MS
/** Every zone's offset is a multiple of this, so a day never changes inside one. */
const QUARTER_HOUR_MS = HOUR_MS / 4

const zones = new Map<string, { format: Intl.DateTimeFormat; quarter: number; day: string }>()

/** The calendar day, as YYYY-MM-DD, in a time zone. The last answer is kept, since every call asks. */
export function dayIn(timeZone: string, time: number = Date.now()): string {
  const quarter = Math.floor(time / QUARTER_HOUR_MS)
  const known = zones.get(timeZone)
  if (known?.quarter === quarter) return known.day
  const format = known?.format ?? new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short' })
  const day = format.format(time)
  zones.set(timeZone, { format, quarter, day })
  return day
}
