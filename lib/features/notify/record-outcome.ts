import { companyTransaction, DbNull, type Rows, type Sql } from '@/lib/core/db'
import { raiseRevision } from '@/lib/core/revisions'
import { deliveryReasons } from '@/lib/shared/messages/notify'
import type { Outcome, Setback } from './channels/channel'
import { advance, type Match, type Progress } from './delivery-rows'
import { ROOMS } from './directory'

/** About 15 minutes in all, which outlasts the 10 for which DingTalk silences a robot. */
const MAX_RETRIES = 20
const MAX_BACKOFF_MS = 60_000
const MAX_RETRY_AFTER_MS = 600_000

/** Between parts a delivery is queued again, so that a crash there leaves nothing in doubt. */
export const afterPart = (partsSent: number, partsTotal: number): Progress => ({
  partsSent,
  reason: DbNull,
  ...(partsSent < partsTotal ? { status: 'queued', dueAt: new Date() } : { status: 'sent', sentAt: new Date() }),
})

export function afterSetback({ retries }: Rows.Delivery, { status, reason, retryAfterMs = 0 }: Setback): Progress {
  if (status !== 'retry' || retries >= MAX_RETRIES) return { status: status === 'unknown' ? status : 'failed', reason }
  const waitMs = Math.max(Math.min(1000 * 2 ** retries, MAX_BACKOFF_MS), Math.min(retryAfterMs, MAX_RETRY_AFTER_MS))
  return { status: 'queued', reason, retries: retries + 1, dueAt: new Date(Date.now() + waitMs) }
}

/** Records an outcome, and with it what it showed about the room, unless an admin has changed the address since. */
export async function recordOutcome(room: Rows.Room, outcome: Outcome, where: Match, data: Progress): Promise<void> {
  const { companyId, id, destination } = room
  const pushState = outcome.status === 'sent' ? 'ready' : outcome.status === 'blocked' ? 'blocked' : room.pushState
  if (pushState === room.pushState) return void (await advance(where, data))
  await companyTransaction(companyId, async (db) => {
    await raiseRevision(db, companyId, ROOMS)
    const blockedReason = outcome.status === 'sent' ? DbNull : outcome.reason
    await db.room.updateMany({ where: { id, destination }, data: { pushState, blockedReason } })
    await db.delivery.updateMany({ where, data })
  })
}

/** What was waiting when a backup was made has probably been sent since. */
export async function doubtUnfinished(sql: Sql): Promise<void> {
  await sql.run(
    `UPDATE "Delivery" SET "status" = 'unknown', "claim" = NULL, "reason" = ? WHERE "status" IN ('queued', 'sending')`,
    [JSON.stringify(deliveryReasons.restored)],
  )
}
