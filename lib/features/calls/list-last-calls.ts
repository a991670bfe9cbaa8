import { z } from 'zod'
import { sql } from '@/lib/core/db'
import { defineOperation } from '@/lib/gate/operation'
import { timeOfId } from '@/lib/shared/ids'

/** When each key last made a call that is still on record. */
export const listLastCalls = defineOperation({
  name: 'calls.lastByKey',
  permission: ['mcp.manage'],
  effect: 'read',
  thread: 'worker',
  input: z.object({}),
  async run(ctx) {
    const keys = await sql.all<{ id: string; lastId: string | null }>(
      `SELECT k."id", (SELECT t."lastId" FROM "CallTotal" t WHERE t."companyId" = k."companyId" AND t."keyId" = k."id"
         ORDER BY t."hour" DESC, t."lastId" DESC LIMIT 1) AS "lastId"
       FROM "ApiKey" k WHERE k."companyId" = ?`,
      [ctx.company.id],
    )
    return Object.fromEntries(keys.flatMap(({ id, lastId }) => (lastId ? [[id, new Date(timeOfId(lastId))]] : [])))
  },
})
