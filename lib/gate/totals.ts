import { dayIn, HOUR_MS } from '@/lib/core/clock'
import { type BulkInsert, quotedList } from '@/lib/core/db'
import type { CallRecord, RecordWrite } from './record'

const noCalls = { calls: 0, errors: 0, running: 0, totalMs: 0, maxMs: 0, tokens: 0, points: 0 }
type Counts = typeof noCalls
type HourTotal = Counts &
  Record<'companyId' | 'keyId' | 'memberId' | 'tool' | 'source' | 'firstId' | 'lastId', string> & { hour: number }
type DayTotal = Counts & Record<'companyId' | 'day' | 'keyId' | 'tool', string>

function count(total: Counts, record: CallRecord, sign: 1 | -1): void {
  total.calls += sign
  if (record.status === 'running') total.running += sign
  else if (record.status !== 'success') total.errors += sign
  total.totalMs += sign * (record.durationMs ?? 0)
  total.maxMs = Math.max(total.maxMs, record.durationMs ?? 0)
  total.tokens += sign * record.tokens
  total.points += sign * record.points
}

function merging(table: string, key: string[], lowest: string[], highest: string[]): string {
  const [fresh, stored] = [(name: string) => `excluded."${name}"`, (name: string) => `"${table}"."${name}"`]
  const keep = (beats: '<' | '>') => (name: string) =>
    `"${name}" = CASE WHEN ${fresh(name)} ${beats} ${stored(name)} THEN ${fresh(name)} ELSE ${stored(name)} END`
  const sums = ['calls', 'errors', 'running', 'totalMs', 'tokens', 'points'].map(
    (name) => `"${name}" = ${stored(name)} + ${fresh(name)}`,
  )
  return `(${quotedList(key)}) DO UPDATE SET ${[...sums, ...lowest.map(keep('<')), ...highest.map(keep('>'))]}`
}

const onKnownHour = merging(
  'CallTotal',
  ['companyId', 'hour', 'keyId', 'memberId', 'tool', 'source'],
  ['firstId'],
  ['maxMs', 'lastId'],
)
const onKnownDay = merging('CallDayTotal', ['companyId', 'day', 'keyId', 'tool'], [], ['maxMs'])

/** In one order everywhere, so that replicas cannot deadlock on these rows. */
const inOrder = <Total>(totals: Map<string, Total>): Total[] =>
  [...totals].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, total]) => total)

/** What these writes add to the hourly and the daily totals. */
export function totalsOf(writes: readonly RecordWrite[]): BulkInsert[] {
  const hours = new Map<string, HourTotal>()
  const days = new Map<string, DayTotal>()
  for (const { record, timeZone, replaces } of writes) {
    const { companyId, keyId, memberId, tool, source, id, startedAt } = record
    const [hour, day] = [startedAt - (startedAt % HOUR_MS), dayIn(timeZone, startedAt)]
    const [hourCell, dayCell] = [
      `${companyId} ${hour} ${keyId} ${memberId} ${tool} ${source}`,
      `${companyId} ${day} ${keyId} ${tool}`,
    ]
    const ofHour = hours.get(hourCell) ?? {
      companyId,
      hour,
      keyId,
      memberId,
      tool,
      source,
      ...noCalls,
      firstId: id,
      lastId: id,
    }
    const ofDay = days.get(dayCell) ?? { companyId, day, keyId, tool, ...noCalls }
    hours.set(hourCell, ofHour)
    days.set(dayCell, ofDay)
    if (id < ofHour.firstId) ofHour.firstId = id
    if (id > ofHour.lastId) ofHour.lastId = id
    for (const total of [ofHour, ofDay]) {
      count(total, record, 1)
      if (replaces) count(total, replaces, -1)
    }
  }
  return [
    { table: 'CallTotal', rows: inOrder(hours), onConflict: onKnownHour },
    { table: 'CallDayTotal', rows: inOrder(days), onConflict: onKnownDay },
  ]
}
