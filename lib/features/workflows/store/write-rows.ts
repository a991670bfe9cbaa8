// Plain SQL, because Prisma took half of a transition's time to plan these few statements.
import { placeholders, quotedList, type Sql, type SqlValue } from '@/lib/core/db'

type Row = Readonly<Record<string, SqlValue>>

/** One statement. All rows have the same fields in the same order. */
export async function insertRows(sql: Sql, table: string, rows: readonly Row[]): Promise<void> {
  if (!rows[0]) return
  const columns = Object.keys(rows[0])
  const tuples = rows.map(() => `(${placeholders(columns)})`).join(', ')
  await sql.run(`INSERT INTO "${table}" (${quotedList(columns)}) VALUES ${tuples}`, rows.flatMap(Object.values))
}

export async function updateRow(sql: Sql, table: string, companyId: string, id: string, fields: Row): Promise<void> {
  const assignments = Object.keys(fields).map((column) => `"${column}" = ?`)
  const text = `UPDATE "${table}" SET ${assignments.join(', ')} WHERE "companyId" = ? AND "id" = ?`
  await sql.run(text, [...Object.values(fields), companyId, id])
}
