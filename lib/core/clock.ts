const formats = new Map<string, Intl.DateTimeFormat>()

/** The calendar day, as YYYY-MM-DD, in a time zone. */
export function dayIn(timeZone: string, time: number = Date.now()): string {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short' })
  formats.set(timeZone, format)
  return format.format(time)
}
