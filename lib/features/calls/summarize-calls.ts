import { z } from 'zod'
import { dayIn, HOUR_MS } from '@/lib/core/clock'
import { sql } from '@/lib/core/db'
import { defineOperation } from '@/lib/gate/operation'
import { lastLimitedCaller } from './limited-callers'

interface Sums {
  calls: number
  errors: number
  running: number
  totalMs: number
  maxMs: number
  tokens: number
  points: number
}

const summed = ['calls', 'errors', 'running', 'totalMs', 'tokens', 'points'] as const

/** Latency is over finished calls, and null where there were none. */
function figures(rows: readonly Sums[]) {
  const sum = (name: (typeof summed)[number]): number => rows.reduce((total, row) => total + row[name], 0)
  const finished = sum('calls') - sum('running')
  return {
    calls: sum('calls'),
    errors: sum('errors'),
    tokens: sum('tokens'),
    points: sum('points'),
    meanMs: finished > 0 ? sum('totalMs') / finished : null,
    maxMs: finished > 0 ? Math.max(...rows.map((row) => row.maxMs)) : null,
  }
}

const HOURLY_UP_TO = 48

/** A point of a chart: how the totals name it, and a time within it. Oldest first, ending with the present one. */
type Point = [name: string | number, time: number]

function lastHours(count: number): Point[] {
  const first = Math.floor(Date.now() / HOUR_MS) - count + 1
  return Array.from({ length: count }, (_, at) => [(first + at) * HOUR_MS, (first + at) * HOUR_MS])
}

function lastDays(timeZone: string, count: number): Point[] {
  // Steps shorter than a day miss none, however the clocks change. The earliest time seen stands for each.
  const days = new Map<string, number>()
  for (let time = Date.now(); days.size <= count; time -= 6 * HOUR_MS) days.set(dayIn(timeZone, time), time)
  return [...days].slice(0, count).reverse()
}

export const summarizeCalls = defineOperation({
  name: 'calls.summary',
  permission: ['mcp.manage', 'audit'],
  effect: 'read',
  thread: 'worker',
  input: z.object({
    hours: z
      .number()
      .int()
      .min(1)
      .max(24 * 92)
      .default(24),
    keyId: z.string().max(100).optional(),
    tool: z.string().max(100).optional(),
  }),
  async run(ctx, { hours, keyId, tool }) {
    const step = hours > HOURLY_UP_TO ? ('day' as const) : ('hour' as const)
    const points = step === 'day' ? lastDays(ctx.company.timeZone, Math.ceil(hours / 24)) : lastHours(hours)
    const totalsBy = <Group>(column: string): Promise<(Sums & { group: Group })[]> =>
      sql.all(
        `SELECT "${column}" AS "group", MAX("maxMs") AS "maxMs", ${summed.map((name) => `SUM("${name}") AS "${name}"`)}
         FROM "${step === 'day' ? 'CallDayTotal' : 'CallTotal'}" WHERE "companyId" = ? AND "${step}" >= ?
         ${keyId ? 'AND "keyId" = ?' : ''} ${tool ? 'AND "tool" = ?' : ''}
         GROUP BY "${column}" ORDER BY SUM("calls") DESC`,
        [ctx.company.id, points[0]?.[0] ?? 0, ...(keyId ? [keyId] : []), ...(tool ? [tool] : [])],
      )
    const [overTime, tools, keys] = await Promise.all([
      totalsBy<string | number>(step),
      totalsBy<string>('tool'),
      totalsBy<string>('keyId'),
    ])

    return {
      total: figures(overTime),
      step,
      series: points.map(([at, time]) => ({
        time: new Date(time),
        ...figures(overTime.filter(({ group }) => group === at)),
      })),
      byTool: tools.map((row) => ({ tool: row.group, ...figures([row]) })),
      byKey: keys.map((row) => ({
        keyId: row.group,
        keyName: ctx.caller.rights.keys.get(row.group)?.name ?? null,
        ...figures([row]),
      })),
      addressLimitHit: await lastLimitedCaller(ctx),
    }
  },
})
