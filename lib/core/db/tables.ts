// What tables a database has, asked of the database itself, so that a backup needs no list of its own.
import type { Migration } from './migrate'
import type { Dialect, Sql } from './types'

export type ColumnKind = 'time' | 'flag' | 'bytes' | 'json' | 'plain'

export interface Table {
  readonly name: string
  /** Without generated columns. */
  readonly columns: readonly { name: string; kind: ColumnKind }[]
}

const queries = {
  sqlite: {
    columns: 'SELECT name, type FROM pragma_table_info(?)',
    parents: 'SELECT "table" AS name FROM pragma_foreign_key_list(?)',
  },
  postgresql: {
    columns: `SELECT column_name AS name, data_type AS type FROM information_schema.columns
      WHERE table_schema = current_schema() AND table_name = ? AND is_generated = 'NEVER' ORDER BY ordinal_position`,
    parents: `SELECT relname AS name FROM pg_constraint JOIN pg_class ON pg_class.oid = confrelid
      WHERE conrelid = to_regclass(quote_ident(?))`,
  },
}

const kinds: [RegExp, ColumnKind][] = [
  [/time/i, 'time'],
  [/bool/i, 'flag'],
  [/blob|bytea/i, 'bytes'],
  [/json/i, 'json'],
]

/** Ours, and not those of another program in the same database. Virtual tables are indexes, which refill themselves. */
export function tableNamesIn(migrations: readonly Migration[], which: 'stored' | 'all'): string[] {
  const statements = /(CREATE|CREATE VIRTUAL|DROP|ALTER) TABLE "?(\w+)"?(?: RENAME TO "?(\w+))?/g
  const names = new Set<string>()
  for (const [, verb, name = '', newName] of migrations.flatMap(({ script }) => [...script.matchAll(statements)])) {
    if (verb === 'CREATE' || (verb === 'CREATE VIRTUAL' && which === 'all')) names.add(name)
    if ((verb === 'DROP' || newName) && names.delete(name) && newName) names.add(newName)
  }
  return [...names]
}

/** Those that exist, each after the tables that it refers to. */
export async function describeTables(sql: Sql, dialect: Dialect, names: readonly string[]): Promise<Table[]> {
  const tables: Table[] = []
  const visited = new Set<string>()
  async function visit(name: string): Promise<void> {
    if (visited.has(name)) return
    visited.add(name)
    for (const parent of await sql.all<{ name: string }>(queries[dialect].parents, [name])) await visit(parent.name)
    const found = await sql.all<{ name: string; type: string }>(queries[dialect].columns, [name])
    const columns = found.map(({ name, type }) => ({
      name,
      kind: kinds.find(([pattern]) => pattern.test(type))?.[1] ?? ('plain' as const),
    }))
    if (columns.length > 0) tables.push({ name, columns })
  }
  for (const name of names) await visit(name)
  return tables
}

export const hasCompany = async (sql: Sql): Promise<boolean> =>
  (await sql.all('SELECT 1 FROM "Company" LIMIT 1')).length > 0
