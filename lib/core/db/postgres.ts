import { hash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import pg from 'pg'
import { log } from '@/lib/core/log'
import { type BulkInsert, type Driver, numberPlaceholders, quotedList, type Sql, type SqlValue } from './types'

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

function sqlOn(client: pg.Pool | pg.PoolClient): Sql {
  const query = (text: string, values: readonly SqlValue[] = []): Promise<pg.QueryResult> =>
    client.query({ text: translated.memo(text), values: values.map(bindable), types })
  return {
    all: async (text, values) => (await query(text, values)).rows,
    run: async (text, values) => (await query(text, values)).rowCount ?? 0,
  }
}

/** One statement, with an array for each column: a single round trip, atomic without a transaction. */
async function insertAll(
  pool: pg.Pool,
  typesOf: (table: string) => Promise<Map<string, string>>,
  inserts: BulkInsert[],
): Promise<void> {
  const values: unknown[][] = []
  const steps: string[] = []
  for (const { table, rows, onConflict } of inserts) {
    if (!rows[0]) continue
    const columns = Object.keys(rows[0])
    const columnTypes = await typesOf(table)
    const arrays = columns.map((column) => {
      values.push(rows.map((row) => bindable(row[column] ?? null)))
      return `$${values.length}::${columnTypes.get(column) ?? 'text'}[]`
    })
    const conflict = onConflict ? `ON CONFLICT ${onConflict}` : ''
    const insert = `INSERT INTO "${table}" (${quotedList(columns)}) SELECT * FROM unnest(${arrays.join(', ')}) ${conflict}`
    steps.push(`step${steps.length} AS (${insert})`)
  }
  if (steps.length === 0) return
  const text = `WITH ${steps.join(', ')} SELECT 1`
  await pool.query({ name: hash('sha1', text), text, values })
}

function createPool(url: string): pg.Pool {
  const pool = new pg.Pool({ connectionString: url, max: 10, connectionTimeoutMillis: 3000, keepAlive: true })
  // Without listeners, a connection that the server drops would end the process. The pool opens another when needed.
  pool.on('error', (err) => log.warn({ err }, 'An idle database connection was lost'))
  pool.on('connect', (client) => client.on('error', () => {}))
  return pool
}

export function openPostgres(url: string): Driver {
  // Two pools, so that slow transactions never keep call records waiting for a connection.
  const pool = createPool(url)
  const prismaPool = createPool(url)
  const sql = sqlOn(pool)
  const knownTypes = new Map<string, Map<string, string>>()

  async function typesOf(table: string): Promise<Map<string, string>> {
    const known = knownTypes.get(table)
    if (known) return known
    const columns = await sql.all<{ name: string; type: string }>(
      'SELECT attname AS name, format_type(atttypid, atttypmod) AS type FROM pg_attribute WHERE attrelid = ?::regclass',
      [`"${table}"`],
    )
    const found = new Map(columns.map(({ name, type }) => [name, type]))
    knownTypes.set(table, found)
    return found
  }

  return {
    ...sql,
    dialect: 'postgresql',
    insert: (...inserts) => insertAll(pool, typesOf, inserts),
    async migrating(work) {
      const client = await pool.connect()
      try {
        await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`)
        await work({ ...sqlOn(client), script: async (text) => void (await client.query(text)) })
        await client.query('COMMIT')
      } finally {
        // Closing the connection rolls back whatever did not commit.
        client.release(true)
      }
    },
    prismaAdapter: async () => new (await import('@prisma/adapter-pg')).PrismaPg(prismaPool),
    close: async () => void (await Promise.all([pool.end(), prismaPool.end()])),
  }
}
