import { z } from 'zod'
import { dayIn } from '@/lib/core/clock'
import { sql } from '@/lib/core/db'
import { defineOperation } from '@/lib/gate/operation'
import { HOUR_MS } from '@/lib/gate/record'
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
    const firstHour = (Math.floor(Date.now() / HOUR_MS) - hours + 1) * HOUR_MS
    const totalsBy = <Group>(column: string): Promise<(Sums & { group: Group })[]> =>
      sql.all(
        `SELECT "${column}" AS "group", MAX("maxMs") AS "maxMs", ${summed.map((name) => `SUM("${name}") AS "${name}"`)}
         FROM "CallTotal" WHERE "companyId" = ? AND "hour" >= ? ${keyId ? 'AND "keyId" = ?' : ''} ${tool ? 'AND "tool" = ?' : ''}
         GROUP BY "${column}" ORDER BY SUM("calls") DESC`,
        [ctx.company.id, firstHour, ...(keyId ? [keyId] : []), ...(tool ? [tool] : [])],
      )
    const [hourly, tools, keys] = await Promise.all([
      totalsBy<number>('hour'),
      totalsBy<string>('tool'),
      totalsBy<string>('keyId'),
    ])

    const step = hours > 24 * 7 ? ('day' as const) : ('hour' as const)
    const atHour = new Map(hourly.map((row) => [row.group, row]))
    const points = new Map<string | number, { time: Date; rows: Sums[] }>()
    for (let hour = firstHour; hour <= Date.now(); hour += HOUR_MS) {
      const bucket = step === 'day' ? dayIn(ctx.company.timeZone, hour) : hour
      const point = points.get(bucket) ?? { time: new Date(hour), rows: [] }
      const row = atHour.get(hour)
      if (row) point.rows.push(row)
      points.set(bucket, point)
    }

    return {
      total: figures(hourly),
      step,
      series: [...points.values()].map(({ time, rows }) => ({ time, ...figures(rows) })),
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
