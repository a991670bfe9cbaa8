import { setTimeout as sleep } from 'node:timers/promises'
import { dayIn, HOUR_MS } from '@/lib/core/clock'
import { sql } from '@/lib/core/db'
import type { Job } from '@/lib/core/jobs'
import { withLease } from '@/lib/core/leases'
import type { Gate } from '@/lib/gate/gate'
import { firstIdAt } from '@/lib/shared/ids'

const BATCH_SIZE = 1000

interface Retention {
  readonly id: string
  readonly days: number
  readonly timeZone: string
}

async function pruneCompany({ id: companyId, days, timeZone }: Retention, stopping: AbortSignal): Promise<void> {
  const cutoff = Math.floor(Date.now() / HOUR_MS - days * 24) * HOUR_MS
  for (let deleted = BATCH_SIZE; deleted === BATCH_SIZE; await sleep(10)) {
    if (stopping.aborted) return
    deleted = await sql.run(
      `DELETE FROM "Call" WHERE "companyId" = ? AND "id" IN
       (SELECT "id" FROM "Call" WHERE "companyId" = ? AND "id" < ? ORDER BY "id" LIMIT ${BATCH_SIZE})`,
      [companyId, companyId, firstIdAt('call', cutoff)],
    )
  }
  await sql.run('DELETE FROM "CallTotal" WHERE "companyId" = ? AND "hour" < ?', [companyId, cutoff])
  await sql.run('DELETE FROM "CallDayTotal" WHERE "companyId" = ? AND "day" < ?', [companyId, dayIn(timeZone, cutoff)])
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
