import { setTimeout as sleep } from 'node:timers/promises'
import { sql } from '@/lib/core/db'
import { sweepFiles, UNKEPT_FILE_MS } from '@/lib/core/files'
import type { Job } from '@/lib/core/jobs'
import { log } from '@/lib/core/log'
import type { Gate } from '@/lib/gate/gate'
import { firstIdAt } from '@/lib/shared/ids'
import { shapeFor } from './kinds'
import { PAUSE_MS } from './save-import'
import { tryTurn } from './take-turn'

export const finishImports: Job<Gate> = {
  name: 'finish-imports',
  everyMs: 2000,
  async run(gate, stopping) {
    const unfinished = await sql.all<{ companyId: string; kind: string }>(
      `SELECT DISTINCT "companyId", "kind" FROM "Import" WHERE "status" = 'saving'`,
    )
    for (const { companyId, kind } of unfinished) {
      try {
        const ctx = await gate.contextFor(companyId)
        await tryTurn(ctx, shapeFor(ctx, kind), async () => {}, stopping)
      } catch (err) {
        log.error({ err, companyId, kind }, 'An interrupted import could not be finished yet')
      }
    }
  },
}

/** Forgets imports once their uploads have expired, and frees the space of all discarded files. */
export const sweepImports: Job<Gate> = {
  name: 'sweep-imports',
  everyMs: 5 * 60_000,
  async run(_, stopping) {
    const oldest = firstIdAt('imp', Date.now() - UNKEPT_FILE_MS)
    await sql.run(`DELETE FROM "Import" WHERE "id" < ? AND "status" <> 'saving'`, [oldest])
    const abandoned = await sql.all<{ companyId: string; importId: string; start: number }>(
      'SELECT "companyId", "importId", "start" FROM "ImportBatch" WHERE "importId" NOT IN (SELECT "id" FROM "Import")',
    )
    for (const { companyId, importId, start } of abandoned) {
      const where = '"companyId" = ? AND "importId" = ? AND "start" = ?'
      await sql.run(`DELETE FROM "ImportBatch" WHERE ${where}`, [companyId, importId, start])
      await sleep(PAUSE_MS)
    }
    await sweepFiles(stopping)
  },
}
