/**
 * SQL for the company's rows that meet any of the conditions, each of which takes the company's id and then its own values.
 * Each then uses its own index whatever the planner knows of the table. Given OR, UNION or a list of ids alone, SQLite
 * scans another index instead. So it does for `"sample" = ?` outside, which is therefore written with `<>`.
 */
export function rowsWhereAny(table: string, conditions: string[]): string {
  const selects = conditions.map((condition) => `SELECT * FROM "${table}" WHERE "companyId" = ? AND ${condition}`)
  return `(SELECT DISTINCT * FROM (${selects.join(' UNION ALL ')}) AS "each") AS "found"`
}
