import { dayIn, HOUR_MS } from '@/lib/core/clock'
import { sql } from '@/lib/core/db'
import { deleteInBatches } from '@/lib/core/delete-in-batches'
import type { Job } from '@/lib/core/jobs'
import { withLease } from '@/lib/core/leases'
import type { Gate } from '@/lib/gate/gate'
import { firstIdAt } from '@/lib/shared/ids'

interface Retention {
  readonly id: string
  readonly days: number
  readonly timeZone: string
}

async function pruneCompany({ id: companyId, days, timeZone }: Retention, stopping: AbortSignal): Promise<void> {
  const cutoff = Math.floor(Date.now() / HOUR_MS - days * 24) * HOUR_MS
  for (const [table, key, before] of [
    ['Call', 'id', firstIdAt('call', cutoff)],
    ['CallTotal', 'hour', cutoff],
    ['CallDayTotal', 'day', dayIn(timeZone, cutoff)],
  ] as const) {
    await deleteInBatches(
      { table, key, where: `"companyId" = ? AND "${key}" < ?`, values: [companyId, before] },
      stopping,
    )
  }
}

/** Records are kept until an admin sets a retention period. */
export const pruneCalls: Job<Gate> = {
  name: 'prune-calls',
  everyMs: HOUR_MS,
  async run(_, stopping) {
    const companies = await sql.all<Retention>(
      'SELECT "id", "timeZone", "callRetentionDays" AS "days" FROM "Company" WHERE "callRetentionDays" > 0',
    )
    for (const company of companies)
      await withLease(`prune-calls:${company.id}`, 60_000, () => pruneCompany(company, stopping))
  },
}
