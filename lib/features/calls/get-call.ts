import { z } from 'zod'
import { sql } from '@/lib/core/db'
import { defineOperation, notFound } from '@/lib/gate/operation'
import type { CallRecord } from '@/lib/gate/record'
import { idSchema } from '@/lib/shared/schema'
import { describeCall, visibleTo } from './visibility'

export const getCall = defineOperation({
  name: 'calls.get',
  permission: 'member',
  effect: 'read',
  thread: 'worker',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const [call] = await sql.all<CallRecord>('SELECT * FROM "Call" WHERE "companyId" = ? AND "id" = ?', [
      ctx.company.id,
      id,
    ])
    const { memberId } = visibleTo(ctx, {})
    if (!call || (memberId && call.memberId !== memberId)) return notFound()
    const children = await sql.all<Pick<CallRecord, 'id' | 'tool' | 'status' | 'durationMs'>>(
      `SELECT "id", "tool", "status", "durationMs" FROM "Call"
       WHERE "companyId" = ? AND "parentCallId" = ? ORDER BY "id" LIMIT 200`,
      [ctx.company.id, id],
    )
    return { ...describeCall(ctx, call), children }
  },
})
