import { placeholders, quotedList, type Sql } from '@/lib/core/db'
import { newId } from '@/lib/shared/ids'
import type { Pinned } from './definitions/types'
import { advance } from './engine/advance'
import type { Run } from './engine/types'
import { type Execution, scopeOf } from './store/execution'

type Row = Pick<Execution, 'companyId' | 'id' | 'ownerId' | 'process' | 'root'> & {
  updatedAt: number
  run: string
  definitions: string
}

/** The server may have done these steps since the backup was made, so a person must choose to pay for them again. */
export async function pauseAfterRestore(sql: Sql): Promise<void> {
  const rows = await sql.all<Row>(
    `SELECT e."companyId", e."id", e."ownerId", e."process", e."root", e."updatedAt", e."run", p."definitions"
      FROM "WorkflowExecution" e JOIN "WorkflowPin" p ON p."companyId" = e."companyId" AND p."hash" = e."pinHash"
      WHERE e."state" = 'running' AND e."run" LIKE '%"runner":"server"%'`,
  )
  for (const row of rows) {
    const { companyId, id, updatedAt } = row
    const before = JSON.parse(row.run) as Run
    if (before.steps.every(({ runner, status }) => runner === 'client' || status === 'completed')) continue
    const { phases } = (JSON.parse(row.definitions) as Pinned).workflow
    // Paused as of its last change, so that the age of the backup counts against no timeout.
    const { run, events } = advance(phases, before, { type: 'pause', by: 'gatehouse restore' }, updatedAt)
    await sql.run(
      'UPDATE "WorkflowExecution" SET "state" = ?, "run" = ?, "deadlineAt" = NULL, "claimableAt" = NULL WHERE "companyId" = ? AND "id" = ?',
      [run.state, JSON.stringify(run), companyId, id],
    )
    for (const { type, metadata } of events) {
      const event = {
        companyId,
        id: newId('evt'),
        executionId: id,
        scope: scopeOf(row),
        type,
        createdAt: Date.now(),
        metadata: JSON.stringify(metadata),
      }
      const values = Object.values(event)
      await sql.run(
        `INSERT INTO "WorkflowEvent" (${quotedList(Object.keys(event))}) VALUES (${placeholders(values)})`,
        values,
      )
    }
  }
}
