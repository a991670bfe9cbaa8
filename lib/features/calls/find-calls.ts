import { HOUR_MS } from '@/lib/core/clock'
import { type SqlValue, sql } from '@/lib/core/db'
import type { Context } from '@/lib/gate/context'
import type { CallRecord } from '@/lib/gate/record'
import type { CallStatus } from '@/lib/shared/calls'
import { firstIdAt } from '@/lib/shared/ids'
import type { CallFilter } from './schema'

const END_OF_TIME = 36 ** 9 - 1
const HOURS_A_ROUND = 12

export const timeOfCallId = (id: string): number => Number.parseInt(id.slice(5, 14), 36)

interface Condition {
  readonly text: string
  readonly values: SqlValue[]
}

/** The filters that calls and their hourly totals have in common. */
function sharedCondition(ctx: Context, filter: CallFilter): Condition {
  const columns = (['keyId', 'memberId', 'tool', 'source'] as const).filter((column) => filter[column] !== undefined)
  return {
    text: ['companyId', ...columns].map((column) => `"${column}" = ?`).join(' AND '),
    values: [ctx.company.id, ...columns.map((column) => filter[column] ?? '')],
  }
}

/** Members who neither manage MCP nor audit see their own calls only. */
export const visibleTo = (ctx: Context, filter: CallFilter): CallFilter =>
  ctx.can('mcp.manage') || ctx.can('audit') ? filter : { ...filter, memberId: ctx.caller.ownerId }

const totalsHolding: Record<CallStatus, string> = {
  success: 'AND "calls" > "errors" + "running"',
  business_error: 'AND "errors" > "timeouts" + "crashes"',
  system_error: 'AND "crashes" > 0',
  timeout: 'AND "timeouts" > 0',
  running: 'AND "running" > 0',
}

/**
 * Newest first, below the id `before`. Call has no index but its key, which keeps recording cheap: the hourly totals
 * say which ranges of ids hold a match, and only those are read.
 */
export async function findCalls(
  ctx: Context,
  filter: CallFilter,
  limit: number,
  before?: string,
): Promise<CallRecord[]> {
  const { text, values } = sharedCondition(ctx, filter)
  const from = filter.from?.getTime() ?? 0
  const to = Math.min(filter.to?.getTime() ?? END_OF_TIME, END_OF_TIME)
  const lowestId = firstIdAt('call', from)
  const ceilingId = before && before < firstIdAt('call', to) ? before : firstIdAt('call', to)
  const found: CallRecord[] = []
  for (let beforeHour = timeOfCallId(ceilingId) + 1; beforeHour > 0; ) {
    const ranges = await sql.all<{ hour: number; firstId: string; lastId: string }>(
      `SELECT "hour", MIN("firstId") AS "firstId", MAX("lastId") AS "lastId" FROM "CallTotal"
       WHERE ${text} AND "hour" > ? AND "hour" < ? ${filter.status ? totalsHolding[filter.status] : ''}
       GROUP BY "hour" ORDER BY "hour" DESC LIMIT ${HOURS_A_ROUND}`,
      [...values, from - HOUR_MS, beforeHour],
    )
    for (const { firstId, lastId } of ranges) {
      const [below, highestId] = lastId < ceilingId ? ['<=', lastId] : ['<', ceilingId]
      const rows = await sql.all<CallRecord>(
        `SELECT * FROM "Call" WHERE ${text} AND "id" >= ? AND "id" ${below} ? ${filter.status ? 'AND "status" = ?' : ''}
         ORDER BY "id" DESC LIMIT ?`,
        [
          ...values,
          [firstId, lowestId].sort()[1] ?? firstId,
          highestId,
          ...(filter.status ? [filter.status] : []),
          limit - found.length,
        ],
      )
      found.push(...rows)
      if (found.length === limit) return found
    }
    beforeHour = ranges[HOURS_A_ROUND - 1]?.hour ?? 0
  }
  return found
}

/** Other people's arguments and results need `audit`. */
export function describeCall(ctx: Context, { companyId: _, ...call }: CallRecord) {
  const contentVisible = ctx.can('audit') || call.memberId === ctx.caller.ownerId
  return {
    ...call,
    startedAt: new Date(call.startedAt),
    keyName: ctx.caller.rights.keys.get(call.keyId)?.name ?? null,
    contentVisible,
    arguments: contentVisible ? call.arguments : null,
    result: contentVisible ? call.result : null,
  }
}
