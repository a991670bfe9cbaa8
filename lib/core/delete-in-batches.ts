import { setTimeout as sleep } from 'node:timers/promises'
import { type SqlValue, sql } from './db'

const BATCH_SIZE = 500

interface Rows {
  readonly table: string
  /** An indexed column. Rows that share a value of it go in one batch. */
  readonly key?: string
  /** SQL with `?` for `values`. An index should serve it. */
  readonly where: string
  readonly values: readonly SqlValue[]
}

/** Short statements with pauses between them, since every reply waits for a write. */
export async function deleteInBatches(
  { table, key = 'id', where, values }: Rows,
  stopping: AbortSignal,
): Promise<void> {
  // The condition stands twice so that PostgreSQL judges again a row that changed while the statement waited for it.
  const statement = `DELETE FROM "${table}" WHERE (${where})
    AND "${key}" IN (SELECT "${key}" FROM "${table}" WHERE ${where} LIMIT ${BATCH_SIZE})`
  while (!stopping.aborted && (await sql.run(statement, [...values, ...values])) >= BATCH_SIZE) await sleep(10)
}
