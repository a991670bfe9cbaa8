import { z } from 'zod'
import { sql } from '@/lib/core/db'
import { defineOperation, notFound } from '@/lib/gate/operation'
import type { CallRecord } from '@/lib/gate/record'
import { firstIdAt } from '@/lib/shared/ids'
import { idSchema } from '@/lib/shared/schema'
import { describeCall, visibleTo } from './find-calls'

/** Work that a call hands off, such as a workflow's steps, can go on calling after it has answered. */
const HANDED_OFF_MS = 10 * 60_000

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
       WHERE "companyId" = ? AND "id" > ? AND "id" < ? AND "parentCallId" = ? ORDER BY "id" LIMIT 200`,
      [ctx.company.id, id, firstIdAt('call', call.startedAt + (call.durationMs ?? 0) + HANDED_OFF_MS), id],
    )
    return { ...describeCall(ctx, call), children }
  },
})
