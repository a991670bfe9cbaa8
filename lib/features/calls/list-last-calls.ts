import { z } from 'zod'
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
    const rows = await sql.all<{ keyId: string; lastId: string }>(
      `SELECT "keyId", MAX("lastId") AS "lastId" FROM "CallTotal" WHERE "companyId" = ? AND "keyId" <> '' GROUP BY "keyId"`,
      [ctx.company.id],
    )
    return Object.fromEntries(rows.map(({ keyId, lastId }) => [keyId, new Date(timeOfCallId(lastId))]))
  },
})
