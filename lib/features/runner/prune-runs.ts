import { setTimeout as sleep } from 'node:timers/promises'
import { DAY_MS } from '@/lib/core/clock'
import { sql } from '@/lib/core/db'
import type { Job } from '@/lib/core/jobs'
import { pruneSessions } from '@/lib/features/subagents'
import { findEndedBefore } from '@/lib/features/workflows'
import type { Context } from '@/lib/gate/context'
import type { Gate } from '@/lib/gate/gate'
import { removeRun } from './delete-run'

const BATCH_SIZE = 100

/** One run at a time with a pause after it, since every reply waits for a write. */
async function pruneCompany(ctx: Context, cutoff: number, stopping: AbortSignal): Promise<void> {
  for (let found = BATCH_SIZE; found === BATCH_SIZE;) {
    const ids = await findEndedBefore(ctx, cutoff, BATCH_SIZE)
    for (const id of ids) {
      if (stopping.aborted) return
      await removeRun(ctx, id, { cutoff })
      await sleep(10)
    }
    found = ids.length
  }
  await pruneSessions(ctx, cutoff, stopping)
}

/** Runs and sessions are kept until an admin sets a retention period. Processes that overlap here do no harm. */
export const pruneRuns: Job<Gate> = {
  name: 'prune-runs',
  everyMs: 60_000,
  onStdio: true,
  async run(gate, stopping) {
    const companies = await sql.all<{ id: string; days: number }>(
      'SELECT "id", "runRetentionDays" AS "days" FROM "Company" WHERE "runRetentionDays" > 0',
    )
    for (const { id, days } of companies) {
      await pruneCompany(await gate.contextFor(id), Date.now() - days * DAY_MS, stopping)
    }
  },
}
