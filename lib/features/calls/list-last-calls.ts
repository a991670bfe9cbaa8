import { z } from 'zod'
import { DAY_MS } from '@/lib/core/clock'
import { sql } from '@/lib/core/db'
import { defineOperation } from '@/lib/gate/operation'
import { timeOfCallId } from './find-calls'

/** When each key last made a call that is still on record. */
export const listLastCalls = defineOperation({
  name: 'calls.lastByKey',
  permission: ['mcp.manage'],
  effect: 'read',
  thread: 'worker',
  input: z.object({}),
  async run(ctx) {
    // The daily totals say where to start, so that the many hourly ones are not all read.
    const days = await sql.all<{ keyId: string; day: string }>(
      `SELECT "keyId", MAX("day") AS "day" FROM "CallDayTotal" WHERE "companyId" = ? AND "keyId" <> '' GROUP BY "keyId"`,
      [ctx.company.id],
    )
    const lastCalls: Record<string, Date> = {}
    for (const { keyId, day } of days) {
      const [last] = await sql.all<{ lastId: string }>(
        `SELECT "lastId" FROM "CallTotal" WHERE "companyId" = ? AND "hour" < ? AND "keyId" = ?
         ORDER BY "hour" DESC, "lastId" DESC LIMIT 1`,
        [ctx.company.id, Date.parse(day) + 2 * DAY_MS, keyId],
      )
      if (last) lastCalls[keyId] = new Date(timeOfCallId(last.lastId))
    }
    return lastCalls
  },
})
