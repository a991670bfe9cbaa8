import type { Sql } from '@/lib/core/db'
import { type ExecutionState, openStates } from '@/lib/features/workflows/schema'
import type { Context } from '@/lib/gate/context'
import { firstIdAt } from '@/lib/shared/ids'
import { lockExecution } from './transition'

/** Up to `limit` executions that ended before `cutoff`. */
export async function findEndedBefore({ db }: Context, cutoff: number, limit: number): Promise<string[]> {
  const rows = await db.workflowExecution.findMany({
    where: { id: { lt: firstIdAt('exe', cutoff) }, updatedAt: { lt: cutoff }, state: { notIn: [...openStates] } },
    select: { id: true },
    take: limit,
  })
  return rows.map(({ id }) => id)
}

/** Inside a transaction. False, with nothing deleted, unless it is there and ended before `cutoff`. */
export async function deleteIfEnded(sql: Sql, companyId: string, id: string, cutoff = Infinity): Promise<boolean> {
  const row = await lockExecution(sql, companyId, id)
  if (!row || openStates.includes(row.state as ExecutionState) || row.updatedAt >= cutoff) return false
  const partsIn = (table: string): string => `SELECT "id" FROM "${table}" WHERE "companyId" = ? AND "executionId" = ?`
  await sql.run(
    `DELETE FROM "SearchDocument" WHERE "companyId" = ? AND "ref" IN
      (${partsIn('WorkflowAttempt')} UNION ALL ${partsIn('WorkflowArtifact')} UNION ALL SELECT CAST(? AS TEXT))`,
    [companyId, companyId, id, companyId, id, id],
  )
  // Its attempts, artifacts and events go with it.
  await sql.run('DELETE FROM "WorkflowExecution" WHERE "companyId" = ? AND "id" = ?', [companyId, id])
  return true
}
