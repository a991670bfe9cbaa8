import { newId } from '@/lib/shared/ids'
import { sql } from './db'

async function claim(name: string, holder: string, durationMs: number): Promise<boolean> {
  const now = Date.now()
  const changed = await sql.run(
    `INSERT INTO "Lease" ("name", "holder", "until") VALUES (?, ?, ?) ON CONFLICT ("name")
     DO UPDATE SET "holder" = excluded."holder", "until" = excluded."until"
     WHERE "Lease"."until" <= ? OR "Lease"."holder" = excluded."holder"`,
    [name, holder, Math.round(now + durationMs), now],
  )
  return changed > 0
}

/** True for one process in each period: a schedule that replicas share and restarts remember. */
export const claimTurn = (name: string, periodMs: number): Promise<boolean> => claim(name, newId('turn'), periodMs)

/**
 * Runs `work` unless another holder has the lease, in which case it returns undefined. The lease is renewed meanwhile
 * and lapses `durationMs` after a crash. `lost` aborts if a renewal fails.
 */
export async function withLease<T>(
  name: string,
  durationMs: number,
  work: (lost: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  const holder = newId('lease')
  if (!(await claim(name, holder, durationMs))) return undefined
  const lost = new AbortController()
  let renewing: Promise<unknown> = Promise.resolve()
  const renewal = setInterval(() => {
    renewing = claim(name, holder, durationMs).then(
      (kept) => kept || lost.abort(),
      () => lost.abort(),
    )
  }, durationMs / 3)
  try {
    return await work(lost.signal)
  } finally {
    clearInterval(renewal)
    await renewing
    // If this fails the lease lapses by itself.
    await sql.run('DELETE FROM "Lease" WHERE "name" = ? AND "holder" = ?', [name, holder]).catch(() => {})
  }
}
