import { DAY_MS } from '@/lib/core/clock'
import { sql } from '@/lib/core/db'
import { deleteInBatches } from '@/lib/core/delete-in-batches'
import type { Job } from '@/lib/core/jobs'
import type { Gate } from '@/lib/gate/gate'

/** Conversations last as long as sub-agent sessions. Nothing else can remove those of a shared key. */
export const pruneConversations: Job<Gate> = {
  name: 'prune-conversations',
  everyMs: 5 * 60_000,
  onStdio: true,
  async run(_, stopping) {
    const companies = await sql.all<{ id: string; days: number }>(
      'SELECT "id", "runRetentionDays" AS "days" FROM "Company" WHERE "runRetentionDays" > 0',
    )
    for (const { id, days } of companies) {
      const values = [id, new Date(Date.now() - days * DAY_MS)]
      await deleteInBatches({ table: 'Conversation', where: '"companyId" = ? AND "updatedAt" < ?', values }, stopping)
    }
  },
}
