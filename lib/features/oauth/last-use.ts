import { placeholders, sql } from '@/lib/core/db'
import type { Job } from '@/lib/core/jobs'
import { singleton } from '@/lib/core/singleton'
import type { Gate } from '@/lib/gate/gate'

const PRECISION_MS = 60_000
const BATCH_SIZE = 500

const uses = singleton('oauth-last-use', () => ({
  since: Date.now(),
  noted: new Set<string>(),
  unsaved: [] as string[],
}))

/** A grant's use is written at most once a minute, and never while its caller waits. */
export function noteUse(grantId: string): void {
  if (uses.noted.has(grantId)) return
  uses.noted.add(grantId)
  uses.unsaved.push(grantId)
}

export const saveLastUse: Job<Gate> = {
  name: 'oauth-last-use',
  everyMs: 1000,
  async run() {
    const now = new Date()
    if (now.getTime() - uses.since > PRECISION_MS) Object.assign(uses, { since: now.getTime(), noted: new Set() })
    // In one order everywhere, so that replicas do not wait for each other's rows.
    const ids = uses.unsaved.splice(0).sort()
    for (let start = 0; start < ids.length; start += BATCH_SIZE) {
      const batch = ids.slice(start, start + BATCH_SIZE)
      await sql.run(`UPDATE "OAuthGrant" SET "lastUsedAt" = ? WHERE "id" IN (${placeholders(batch)})`, [now, ...batch])
    }
  },
}
