import { setTimeout as sleep } from 'node:timers/promises'
import { sql } from '@/lib/core/db'
import type { Job } from '@/lib/core/jobs'
import type { Gate } from '@/lib/gate/gate'

const BATCH_SIZE = 500

const expiring = [
  ['OAuthRequest', 'id', 'expiresAt'],
  ['OAuthAccessToken', 'hash', 'expiresAt'],
  ['OAuthGrant', 'id', 'expiresAt'],
  // Hosted clients register at every connection, and many of those never get a grant.
  ['OAuthClient', 'id', 'pruneAt'],
] as const

async function pruneTables(stopping: AbortSignal): Promise<void> {
  for (const [table, key, deadline] of expiring) {
    for (let deleted = BATCH_SIZE; deleted === BATCH_SIZE && !stopping.aborted; await sleep(10)) {
      const now = new Date()
      deleted = await sql.run(
        `DELETE FROM "${table}" WHERE "${deadline}" < ?
         AND "${key}" IN (SELECT "${key}" FROM "${table}" WHERE "${deadline}" < ? LIMIT ${BATCH_SIZE})`,
        [now, now],
      )
    }
  }
}

export const pruneOAuth: Job<Gate> = {
  name: 'prune-oauth',
  everyMs: 15 * 60_000,
  run: (_, stopping) => pruneTables(stopping),
}
