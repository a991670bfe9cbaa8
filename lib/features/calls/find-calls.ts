// Call is indexed only by time and for its few failures, which keeps recording cheap. The hourly totals have an index
// for each filter, and say which ranges of ids hold a match, so that only those are read.
import { HOUR_MS } from '@/lib/core/clock'
import { type SqlValue, sql } from '@/lib/core/db'
import type { CallRecord } from '@/lib/gate/record'
import type { CallStatus } from '@/lib/shared/calls'
import { firstIdAt, timeOfId } from '@/lib/shared/ids'
import type { CallFilter } from './schema'

const END_OF_TIME = 36 ** 9 - 1

interface Condition {
  readonly text: string
  readonly values: SqlValue[]
}

const allOf = (conditions: Condition[]): Condition => ({
  text: conditions.map(({ text }) => text).join(' AND '),
  values: conditions.flatMap(({ values }) => values),
})

const compare = (column: string, operator: '=' | '<' | '<=' | '>=', value: SqlValue): Condition => ({
  text: `"${column}" ${operator} ?`,
  values: [value],
})

/** The filters that calls and their hourly totals have in common, the one that usually finds fewest first. */
const sharedFilters = (filter: CallFilter): [column: string, value: string][] =>
  (['memberId', 'keyId', 'tool', 'source'] as const).flatMap((column) =>
    filter[column] === undefined ? [] : [[column, filter[column]]],
  )

/** All but the first are expressions, which no index serves, since SQLite would as soon pick the broadest. */
const sharedConditions = (filter: CallFilter): Condition[] =>
  sharedFilters(filter).map(([column, value], at) =>
    at === 0 ? compare(column, '=', value) : { text: `"${column}" || '' = ?`, values: [value] },
  )

/** Both databases use a partial index only where the query repeats its condition. */
const callsWith = (status: CallStatus): Condition => ({
  text: status === 'success' ? '"status" = ?' : `"status" <> 'success' AND "status" = ?`,
  values: [status],
})

const totalsWith = (status: CallStatus): Condition => ({
  text:
    status === 'success' ? '"calls" > "errors" + "running"' : status === 'running' ? '"running" > 0' : '"errors" > 0',
  values: [],
})

/** No call between this hour and `before` passes every filter. Each filter is asked alone, by its own index. */
async function latestPossibleHour(company: Condition, filter: CallFilter, before: number): Promise<number> {
  const shared = sharedFilters(filter).map(([column, value]) => compare(column, '=', value))
  const latest = (shared.length > 0 ? shared : [company]).map(async (condition) => {
    const { text, values } = allOf([company, condition, compare('hour', '<', before)])
    const [row] = await sql.all<{ hour: number }>(
      `SELECT "hour" FROM "CallTotal" WHERE ${text} ORDER BY "hour" DESC LIMIT 1`,
      values,
    )
    return row?.hour ?? -Infinity
  })
  const hours = await Promise.all(latest)
  if (filter.status && filter.status !== 'success') {
    const earlier = compare('id', '<', firstIdAt('call', before))
    const { text, values } = allOf([company, callsWith(filter.status), earlier])
    const [row] = await sql.all<{ startedAt: number }>(
      `SELECT "startedAt" FROM "Call" WHERE ${text} ORDER BY "id" DESC LIMIT 1`,
      values,
    )
    hours.push(row ? row.startedAt - (row.startedAt % HOUR_MS) : -Infinity)
  }
  return Math.min(...hours)
}

/** Newest first: for each hour that may hold a match, the ids between which it lies. */
async function* idRanges(company: Condition, filter: CallFilter, from: number, to: number) {
  const wanted = [company, ...sharedConditions(filter), ...(filter.status ? [totalsWith(filter.status)] : [])]
  for (let before = to - (to % HOUR_MS) + HOUR_MS, hours = 1; ;) {
    const latest = await latestPossibleHour(company, filter, before)
    if (latest <= from - HOUR_MS) return
    before = latest - (hours - 1) * HOUR_MS
    const { text, values } = allOf([...wanted, compare('hour', '>=', before), compare('hour', '<=', latest)])
    const ranges = await sql.all<{ firstId: string; lastId: string }>(
      `SELECT MIN("firstId") AS "firstId", MAX("lastId") AS "lastId" FROM "CallTotal" WHERE ${text}
       GROUP BY "hour" ORDER BY "hour" DESC`,
      values,
    )
    yield* ranges
    // Filters that are each common but seldom meet would otherwise cost a query for every hour.
    hours = ranges.length > 0 ? 1 : hours * 2
  }
}

/** Newest first, below the id `before`. */
export async function findCalls(
  companyId: string,
  filter: CallFilter,
  limit: number,
  before?: string,
): Promise<CallRecord[]> {
  const company = compare('companyId', '=', companyId)
  const from = Math.max(0, filter.from?.getTime() ?? 0)
  const lowestId = firstIdAt('call', from)
  const endId = firstIdAt('call', Math.min(filter.to?.getTime() ?? Infinity, END_OF_TIME - HOUR_MS))
  const ceilingId = before && before < endId ? before : endId
  const wanted = [company, ...sharedConditions(filter), ...(filter.status ? [callsWith(filter.status)] : [])]
  const found: CallRecord[] = []
  for await (const { firstId, lastId } of idRanges(company, filter, from, timeOfId(ceilingId))) {
    // One bound on each side: given two, SQLite may seek by the looser.
    const { text, values } = allOf([
      ...wanted,
      lowestId < firstId ? compare('id', '>=', firstId) : compare('id', '>=', lowestId),
      lastId < ceilingId ? compare('id', '<=', lastId) : compare('id', '<', ceilingId),
    ])
    const query = `SELECT * FROM "Call" WHERE ${text} ORDER BY "id" DESC LIMIT ?`
    found.push(...(await sql.all<CallRecord>(query, [...values, limit - found.length])))
    if (found.length === limit) break
  }
  return found
}
