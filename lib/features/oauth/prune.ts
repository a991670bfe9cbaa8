import { DAY_MS } from '@/lib/core/clock'
import { sql } from '@/lib/core/db'
import { deleteInBatches } from '@/lib/core/delete-in-batches'
import type { Job } from '@/lib/core/jobs'
import type { Gate } from '@/lib/gate/gate'

/** Hosted clients register at every connection, and many of those never get a grant. */
export const unusedClientDeadline = (): Date => new Date(Date.now() + 7 * DAY_MS)

/** Apps remember their client_id, so one that was used is kept a year beyond its last grant. */
const USED_CLIENT_DAYS = 365
/** With a month to spare, so that a client in use is written to only once a month. */
export const usedClientDeadline = (): Date => new Date(Date.now() + (USED_CLIENT_DAYS + 30) * DAY_MS)

const keepClientsInUse = (): Promise<number> =>
  sql.run(
    `UPDATE "OAuthClient" SET "pruneAt" = ? WHERE "companyId" IS NULL
     AND ("pruneAt" IS NULL OR ("pruneAt" < ? AND "id" IN (SELECT "clientId" FROM "OAuthGrant")))`,
    [usedClientDeadline(), new Date(Date.now() + USED_CLIENT_DAYS * DAY_MS)],
  )

export const pruneOAuth: Job<Gate> = {
  name: 'prune-oauth',
  everyMs: 15 * 60_000,
  async run(_, stopping) {
    const prune = (table: string, key: string, deadline: string): Promise<void> =>
      deleteInBatches({ table, key, where: `"${deadline}" < ?`, values: [new Date()] }, stopping)
    await prune('OAuthRequest', 'id', 'expiresAt')
    await prune('OAuthAccessToken', 'hash', 'expiresAt')
    await prune('OAuthGrant', 'id', 'expiresAt')
    await keepClientsInUse()
    await prune('OAuthClient', 'id', 'pruneAt')
  },
}
