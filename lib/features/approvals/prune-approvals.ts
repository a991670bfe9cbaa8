import { DAY_MS, HOUR_MS } from '@/lib/core/clock'
import { sql } from '@/lib/core/db'
import { deleteInBatches } from '@/lib/core/delete-in-batches'
import type { Job } from '@/lib/core/jobs'
import type { Gate } from '@/lib/gate/gate'
import { firstIdAt } from '@/lib/shared/ids'

const KEPT_DAYS = 90

/** A request holds a call's whole arguments, so it outlives no call record. The audit log keeps the decision. */
export const pruneApprovals: Job<Gate> = {
  name: 'prune-approvals',
  everyMs: HOUR_MS,
  async run(_, stopping) {
    const companies = await sql.all<{ id: string; days: number | null }>(
      `SELECT "id", "callRetentionDays" AS "days" FROM "Company" c
       WHERE EXISTS (SELECT 1 FROM "Approval" a WHERE a."companyId" = c."id")`,
    )
    for (const { id, days } of companies) {
      const cutoff = Date.now() - Math.min(days ?? KEPT_DAYS, KEPT_DAYS) * DAY_MS
      const where = '"companyId" = ? AND "id" < ? AND "expiresAt" < ?'
      await deleteInBatches({ table: 'Approval', where, values: [id, firstIdAt('apr', cutoff), new Date()] }, stopping)
    }
  },
}
