import { placeholders, sql } from '@/lib/core/db'
import type { Job } from '@/lib/core/jobs'
import { singleton } from '@/lib/core/singleton'
import type { Gate } from '@/lib/gate/gate'

const BATCH_SIZE = 500

const unsaved = singleton('oauth-last-use', () => new Set<string>())

/** A grant's use is written later, never while its caller waits. */
export const noteUse = (grantId: string): void => void unsaved.add(grantId)

export const saveLastUse: Job<Gate> = {
  name: 'oauth-last-use',
  everyMs: 1000,
  async run() {
    const now = new Date()
    // In one order everywhere, so that replicas do not wait for each other's rows.
    const ids = [...unsaved].sort()
    unsaved.clear()
    for (let start = 0; start < ids.length; start += BATCH_SIZE) {
      const batch = ids.slice(start, start + BATCH_SIZE)
      await sql.run(`UPDATE "OAuthGrant" SET "lastUsedAt" = ? WHERE "id" IN (${placeholders(batch)})`, [now, ...batch])
    }
  },
}
