// Each running process keeps a lease, so that `restore` and `doctor` can tell who is using the database.
import { hostname } from 'node:os'
import { publicUrl, redisUrl } from '@/lib/core/config'
import { type Sql, sql } from '@/lib/core/db'
import type { Job } from '@/lib/core/jobs'
import { version } from '@/lib/core/version'
import type { Gate } from '@/lib/gate/gate'

export const PRESENCE_SECONDS = 15
const ownLease = `process:${hostname()}/${process.pid}`
let announced = false

export interface LiveProcess {
  readonly name: string
  readonly version: string
  /** Absent on stdio. */
  readonly server?: { readonly url: string; readonly redis: boolean }
}

export const announcePresence: Job<Gate> = {
  name: 'presence',
  everyMs: (PRESENCE_SECONDS * 1000) / 3,
  onStdio: true,
  async run(gate) {
    const now = Date.now()
    if (!announced) await sql.run(`DELETE FROM "Lease" WHERE "until" < ?`, [now])
    announced = true
    const server = gate.useWorkers ? { url: publicUrl(), redis: redisUrl() !== undefined } : undefined
    await sql.insert({
      table: 'Lease',
      rows: [{ name: ownLease, holder: JSON.stringify({ version, server }), until: now + PRESENCE_SECONDS * 1000 }],
      onConflict: '("name") DO UPDATE SET "holder" = excluded."holder", "until" = excluded."until"',
    })
  },
}

export async function withdrawPresence(): Promise<void> {
  // If this fails the lease lapses by itself.
  if (announced) await sql.run('DELETE FROM "Lease" WHERE "name" = ?', [ownLease]).catch(() => {})
}

export async function forgetProcesses(through: Sql): Promise<void> {
  await through.run(`DELETE FROM "Lease" WHERE "name" LIKE 'process:%'`)
}

export async function liveProcesses(through: Sql): Promise<LiveProcess[]> {
  const leases = await through.all<{ name: string; holder: string }>(
    `SELECT "name", "holder" FROM "Lease" WHERE "name" LIKE 'process:%' AND "until" > ?`,
    [Date.now()],
  )
  return leases.map(({ name, holder }) => ({ name: name.slice('process:'.length), ...JSON.parse(holder) }))
}
