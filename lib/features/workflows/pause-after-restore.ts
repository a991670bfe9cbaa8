import type { Sql } from '@/lib/core/db'
import type { Pinned } from './definitions/types'
import type { Run } from './engine/types'
import type { ExecutionRow } from './store/execution'
import { applyCommand } from './store/transition'

/** The server may have done these steps since the backup was made, so a person must choose to pay for them again. */
export async function pauseAfterRestore(sql: Sql): Promise<void> {
  const rows = await sql.all<ExecutionRow & { definitions: string }>(
    `SELECT e.*, p."definitions"
      FROM "WorkflowExecution" e JOIN "WorkflowPin" p ON p."companyId" = e."companyId" AND p."hash" = e."pinHash"
      WHERE e."state" = 'running' AND e."run" LIKE '%"runner":"server"%'`,
  )
  for (const { definitions, ...row } of rows) {
    const execution = { ...row, run: JSON.parse(row.run) as Run, pinned: JSON.parse(definitions) as Pinned }
    if (execution.run.steps.every(({ runner, status }) => runner === 'client' || status === 'completed')) continue
    // Paused as of its last change, so that the age of the backup counts against no timeout.
    await applyCommand(sql, execution, { type: 'pause', by: 'gatehouse restore' }, Number(row.updatedAt))
  }
}
