import { hash } from 'node:crypto'
import fs from 'node:fs'
import { log } from '@/lib/core/log'
import { inDataDir, inPackage } from '@/lib/core/setting'
import type { Dialect, Driver, MigrationSession, Sql } from './types'

export interface Migration {
  name: string
  checksum: string
  script: string
}

export function readMigrations(dialect: Dialect): Migration[] {
  const names = fs.readdirSync(inPackage('prisma/migrations', dialect)).sort()
  return names.map((name) => {
    const file = inPackage('prisma/migrations', dialect, name, 'migration.sql')
    const script = fs.readFileSync(file, 'utf8').replaceAll('\r\n', '\n')
    return { name, script, checksum: hash('sha256', script) }
  })
}

const ledgerExists: Record<Dialect, string> = {
  sqlite: `SELECT 1 FROM sqlite_master WHERE name = '_migrations'`,
  postgresql: `SELECT 1 FROM pg_tables WHERE tablename = '_migrations' AND schemaname = current_schema()`,
}

export const appliedMigrations = async (sql: Sql, dialect: Dialect): Promise<Omit<Migration, 'script'>[]> =>
  (await sql.all(ledgerExists[dialect])).length > 0 ? sql.all('SELECT name, checksum FROM _migrations') : []

/** Throws where the database has had a migration that this version lacks. */
export async function splitMigrations(sql: Sql, dialect: Dialect): Promise<Record<'applied' | 'pending', Migration[]>> {
  const known = readMigrations(dialect)
  const applied = await appliedMigrations(sql, dialect)
  for (const { name, checksum } of applied) {
    const ours = known.find((migration) => migration.name === name)
    if (!ours) {
      throw new Error(
        `The database is from a newer Gatehouse (it has migration ${name}). ` +
          'Upgrade to open it, or restore a backup that this version made.',
      )
    }
    if (ours.checksum !== checksum) throw new Error(`Migration ${name} was edited after this database applied it.`)
  }
  const hasRun = (migration: Migration): boolean => applied.some(({ name }) => name === migration.name)
  return { applied: known.filter(hasRun), pending: known.filter((migration) => !hasRun(migration)) }
}

export async function applyMigrations(session: MigrationSession, migrations: readonly Migration[]): Promise<void> {
  await session.script('CREATE TABLE IF NOT EXISTS _migrations (name TEXT PRIMARY KEY, checksum TEXT NOT NULL)')
  for (const { name, checksum, script } of migrations) {
    await session.script(script)
    await session.run('INSERT INTO _migrations (name, checksum) VALUES (?, ?)', [name, checksum])
  }
}

/** SQLite only: PostgreSQL has its own tools for this. */
async function keepCopy(driver: Driver, before: string): Promise<void> {
  if (driver.dialect !== 'sqlite') return
  fs.mkdirSync(inDataDir('backups'), { recursive: true, mode: 0o700 })
  await driver.run('VACUUM INTO ?', [inDataDir('backups', `before-${before}-${Date.now()}-${process.pid}.db`)])
}

/** Applies what is pending, all or nothing. Processes that start together take turns. */
export async function migrate(driver: Driver): Promise<void> {
  const { applied, pending } = await splitMigrations(driver, driver.dialect)
  if (!pending[0]) return
  if (applied.length > 0) {
    log.info({ migrations: pending.map(({ name }) => name) }, 'Upgrading the database; a large one can take minutes')
    await keepCopy(driver, pending[0].name)
  }
  await driver.migrating(async (session) =>
    applyMigrations(session, (await splitMigrations(session, driver.dialect)).pending),
  )
}
