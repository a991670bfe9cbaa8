import { DAY_MS, HOUR_MS } from '@/lib/core/clock'
import { sql } from '@/lib/core/db'
import { deleteInBatches } from '@/lib/core/delete-in-batches'
import type { Job } from '@/lib/core/jobs'
import type { Gate } from '@/lib/gate/gate'
import { firstIdAt } from '@/lib/shared/ids'

/** A delivery that is on its way, or waits for a person, keeps its whole notification. */
const settledBefore = (idColumn: string): string =>
  `"companyId" = ? AND "${idColumn}" < ? AND "${idColumn}" NOT IN
   (SELECT "notificationId" FROM "Delivery" WHERE "status" IN ('queued', 'sending', 'unknown') AND "companyId" = ?)`

/** Notifications last as long as the company's call records. */
export const pruneNotifications: Job<Gate> = {
  name: 'prune-notifications',
  everyMs: HOUR_MS,
  async run(_, stopping) {
    const companies = await sql.all<{ id: string; days: number }>(
      'SELECT "id", "callRetentionDays" AS "days" FROM "Company" WHERE "callRetentionDays" > 0',
    )
    for (const { id, days } of companies) {
      const values = [id, firstIdAt('ntf', Date.now() - days * DAY_MS), id]
      // Deliveries go first: left to the cascade, one batch could take 200 times as many rows.
      await deleteInBatches({ table: 'Delivery', where: settledBefore('notificationId'), values }, stopping)
      await deleteInBatches({ table: 'Notification', where: settledBefore('id'), values }, stopping)
    }
  },
}
