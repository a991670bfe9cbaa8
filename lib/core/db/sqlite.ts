import fs from 'node:fs'
import path from 'node:path'
import Database from 'better-sqlite3'
import { LRUCache } from 'lru-cache'
import { sqlitePragmas, whenFree } from './sqlite-busy'
import { type BulkInsert, type Driver, placeholders, quotedList, type Sql, type SqlValue } from './types'

/** Each run opens a table and all of its indexes, so rows share one. A few sizes keep the prepared statements few. */
const ROWS_A_STATEMENT = [16, 4, 1]

/** Flags and times in the form that Prisma stores them. */
function bindable(value: SqlValue): unknown {
  if (typeof value === 'boolean') return Number(value)
  return value instanceof Date ? value.toISOString().replace('Z', '+00:00') : value
}

/** Raw SQL has a connection of its own, on which no transaction outlives the call that began it, migrations aside. */
export async function openSqlite(file: string): Promise<Driver> {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 })
  const connection = new Database(file, { timeout: 0 })
  await whenFree(() => connection.exec(sqlitePragmas)).catch((error: unknown) => {
    connection.close()
    throw error
  })
  const statements = new LRUCache<string, Database.Statement>({
    max: 500,
    memoMethod: (text) => connection.prepare(text),
  })

  const sql: Sql = {
    all: <Row>(text: string, values: readonly SqlValue[] = []) =>
      whenFree(() => statements.memo(text).all(values.map(bindable)) as Row[]),
    run: (text, values = []) => whenFree(() => statements.memo(text).run(values.map(bindable)).changes),
  }

  const insertAll = connection.transaction((inserts: BulkInsert[]) => {
    for (const { table, rows, onConflict } of inserts) {
      if (!rows[0]) continue
      const columns = Object.keys(rows[0])
      const conflict = onConflict ? `ON CONFLICT ${onConflict}` : ''
      const [into, tuple] = [`INSERT INTO "${table}" (${quotedList(columns)})`, `(${placeholders(columns)})`]
      let next = 0
      for (const size of ROWS_A_STATEMENT) {
        if (rows.length - next < size) continue
        const statement = statements.memo(`${into} VALUES ${Array(size).fill(tuple)} ${conflict}`)
        for (; rows.length - next >= size; next += size) {
          const values: unknown[] = []
          for (const row of rows.slice(next, next + size))
            for (const value of Object.values(row)) values.push(bindable(value))
          statement.run(...values)
        }
      }
    }
  })

  return {
    ...sql,
    dialect: 'sqlite',
    often: sql.all,
    insert: (...inserts) => whenFree(() => insertAll.immediate(inserts)),
    async migrating(work) {
      // Rebuilding a table needs foreign keys off, and that cannot be changed inside a transaction.
      connection.pragma('foreign_keys=OFF')
      await whenFree(() => connection.exec('BEGIN IMMEDIATE'))
      try {
        await work({
          ...sql,
          script: async (text) => void connection.exec(text),
          insert: async (one) => insertAll([one]),
        })
        if (connection.prepare('PRAGMA foreign_key_check').get()) throw new Error('A migration broke a foreign key.')
        connection.exec('COMMIT')
      } finally {
        if (connection.inTransaction) connection.exec('ROLLBACK')
        connection.pragma('foreign_keys=ON')
      }
    },
    async reading(work) {
      async function* pages(text: string, size: number): AsyncGenerator<unknown[][]> {
        let page: unknown[][] = []
        for (const row of connection.prepare<[], unknown[]>(text).raw().iterate()) {
          if (page.push(row) < size) continue
          yield page
          page = []
        }
        yield page
      }
      connection.exec('BEGIN')
      await work({ ...sql, pages }).finally(() => connection.exec('ROLLBACK'))
    },
    prismaAdapter: async () => (await import('./sqlite-adapter')).sqliteAdapter(file),
    close: async () => void connection.close(),
  }
}
