import { hash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import pg from 'pg'
import { log } from '@/lib/core/log'
import {
  type BulkInsert,
  type Driver,
  numberPlaceholders,
  quotedList,
  type Snapshot,
  type Sql,
  type SqlValue,
} from './types'

const MIGRATION_LOCK = 4_283_468

const { builtins } = pg.types
const types = new pg.TypeOverrides()
types.setTypeParser(builtins.INT8, Number)
types.setTypeParser(builtins.NUMERIC, Number)
// Prisma stores UTC in columns without a zone, which the driver would read as local time.
types.setTypeParser(builtins.TIMESTAMP, (text) => new Date(`${text}Z`))
// As text, like SQLite's.
types.setTypeParser(builtins.JSONB, String)

const translated = new LRUCache<string, string>({ max: 500, memoMethod: numberPlaceholders })
const bindable = (value: SqlValue): unknown => (value instanceof Date ? value.toISOString() : value)

function sqlOn(client: pg.Pool | pg.ClientBase): Sql {
  const query = (text: string, values: readonly SqlValue[] = []): Promise<pg.QueryResult> =>
    client.query({ text: translated.memo(text), values: values.map(bindable), types })
  return {
    all: async (text, values) => (await query(text, values)).rows,
    run: async (text, values) => (await query(text, values)).rowCount ?? 0,
  }
}

/** One statement, with an array for each column: a single round trip, atomic without a transaction. */
function inserterOn(client: pg.Pool | pg.ClientBase): Driver['insert'] {
  const knownTypes = new Map<string, Map<string, string>>()

  async function typesOf(table: string): Promise<Map<string, string>> {
    const columns = await sqlOn(client).all<{ name: string; type: string }>(
      'SELECT attname AS name, format_type(atttypid, atttypmod) AS type FROM pg_attribute WHERE attrelid = ?::regclass',
      [`"${table}"`],
    )
    const found = new Map(columns.map(({ name, type }) => [name, type]))
    knownTypes.set(table, found)
    return found
  }

  return async (...inserts: BulkInsert[]) => {
    const values: unknown[][] = []
    const steps: string[] = []
    for (const { table, rows, onConflict } of inserts) {
      if (!rows[0]) continue
      const columns = Object.keys(rows[0])
      const columnTypes = knownTypes.get(table) ?? (await typesOf(table))
      const arrays = columns.map((column) => {
        values.push(rows.map((row) => bindable(row[column] ?? null)))
        return `$${values.length}::${columnTypes.get(column) ?? 'text'}[]`
      })
      const source = `SELECT * FROM unnest(${arrays.join(', ')}) ${onConflict ? `ON CONFLICT ${onConflict}` : ''}`
      steps.push(`step${steps.length} AS (INSERT INTO "${table}" (${quotedList(columns)}) ${source})`)
    }
    if (steps.length === 0) return
    const text = `WITH ${steps.join(', ')} SELECT 1`
    await client.query({ name: hash('sha1', text), text, values })
  }
}

const connectionTo = (url: string): pg.ClientConfig => ({
  connectionString: url,
  connectionTimeoutMillis: 5000,
  keepAlive: true,
})

function createPool(url: string): pg.Pool {
  const pool = new pg.Pool({ ...connectionTo(url), max: 10, query_timeout: 60_000 })
  // Without listeners, a connection that the server drops would end the process. The pool opens another when needed.
  pool.on('error', (err) => log.warn({ err }, 'An idle database connection was lost'))
  pool.on('connect', (client) => client.on('error', () => {}))
  return pool
}

/** On a connection of its own with no time limit. Closing it rolls back whatever did not commit. */
async function longTransaction(url: string, begin: string, work: (client: pg.Client) => Promise<void>): Promise<void> {
  const client = new pg.Client(connectionTo(url)).on('error', () => {})
  await client.connect()
  try {
    await client.query(begin)
    await work(client)
    await client.query('COMMIT')
  } finally {
    await client.end()
  }
}

function snapshotOn(client: pg.Client): Snapshot {
  async function* pages(query: string, size: number): AsyncGenerator<unknown[][]> {
    await client.query(`DECLARE pages NO SCROLL CURSOR FOR ${query}`)
    for (let count = size; count === size;) {
      const { rows } = await client.query({ text: `FETCH ${size} FROM pages`, rowMode: 'array', types })
      count = rows.length
      yield rows
    }
    await client.query('CLOSE pages')
  }
  return { ...sqlOn(client), pages }
}

export function openPostgres(url: string): Driver {
  // Two pools, so that slow transactions never keep call records waiting for a connection.
  const pool = createPool(url)
  const prismaPool = createPool(url)
  return {
    ...sqlOn(pool),
    dialect: 'postgresql',
    async often(text, values = []) {
      const query = { name: hash('sha1', text), text: translated.memo(text), values: values.map(bindable), types }
      return (await pool.query(query)).rows
    },
    insert: inserterOn(pool),
    migrating: (work) =>
      longTransaction(url, `BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`, (client) =>
        work({ ...sqlOn(client), insert: inserterOn(client), script: async (text) => void (await client.query(text)) }),
      ),
    reading: (work) =>
      longTransaction(url, 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY', (client) => work(snapshotOn(client))),
    prismaAdapter: async () => new (await import('@prisma/adapter-pg')).PrismaPg(prismaPool),
    close: async () => void (await Promise.all([pool.end(), prismaPool.end()])),
  }
}
