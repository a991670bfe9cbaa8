import { databaseUrl } from '@/lib/core/config'
import { derive } from '@/lib/core/secrets'
import { inDataDir } from '@/lib/core/setting'
import { singleton } from '@/lib/core/singleton'
import { isDamaged } from './errors'
import type { PrismaClient } from './generated/sqlite/client'
import { markInUse, refuseIfLost } from './lost-file'
import { migrate } from './migrate'
import type { Driver, Sql } from './types'

export interface Connection {
  readonly driver: Driver
  readonly prisma: PrismaClient
}

const state = singleton<{ opening?: Promise<void>; open?: Connection }>('database', () => ({}))

const url = (): string => databaseUrl() ?? `file:${inDataDir('gatehouse.db')}`

/** Undefined on PostgreSQL. */
export const sqliteFile = (): string | undefined => /^file:(.+)/.exec(url())?.[1]

/** The configured database, or another SQLite file, neither migrated nor checked. */
export const openDriver = async (file = sqliteFile()): Promise<Driver> =>
  file ? (await import('./sqlite')).openSqlite(file) : (await import('./postgres')).openPostgres(url())

export const secretFingerprint = (): string => derive('fingerprint').toString('hex')

export const storedFingerprint = async (sql: Sql): Promise<string | undefined> =>
  (await sql.all<{ value: string }>(`SELECT "value" FROM "Installation" WHERE "name" = 'secret'`))[0]?.value

/** With another secret, every stored credential would be unreadable and new ones would be mixed in with them. */
async function checkSecret(driver: Driver): Promise<void> {
  const ours = secretFingerprint()
  if (!(await storedFingerprint(driver)))
    await driver.insert({ table: 'Installation', rows: [{ name: 'secret', value: ours }], onConflict: 'DO NOTHING' })
  if ((await storedFingerprint(driver)) !== ours) {
    throw new Error(
      'The secret does not match this database. Set GATEHOUSE_SECRET to the one it was made with, ' +
        'or put its "secret" file back in the data folder.',
    )
  }
}

async function connect(): Promise<void> {
  const file = sqliteFile()
  if (file) refuseIfLost(file)
  const driver = await openDriver()
  try {
    await migrate(driver)
    await checkSecret(driver)
    if (file) markInUse(file)
  } catch (error) {
    await driver.close()
    throw error
  }
  const generated =
    driver.dialect === 'sqlite' ? import('./generated/sqlite/client') : import('./generated/postgresql/client')
  const Client = (await generated).PrismaClient as typeof PrismaClient
  const transactionOptions = { maxWait: 20_000, timeout: 20_000 }
  state.open = { driver, prisma: new Client({ adapter: await driver.prismaAdapter(), transactionOptions }) }
}

/** Opens and migrates the database, once. Every entry point awaits this before anything else. */
export function openDatabase(): Promise<void> {
  state.opening ??= connect().catch((error: unknown) => {
    state.opening = undefined
    if (!isDamaged(error)) throw error
    throw new Error(`${sqliteFile()} is damaged (${(error as Error).message}). Restore a backup, with --force.`)
  })
  return state.opening
}

export function connection(): Connection {
  if (!state.open) throw new Error('The database is not open.')
  return state.open
}

export async function closeDatabase(): Promise<void> {
  const { open } = state
  state.open = undefined
  state.opening = undefined
  await open?.prisma.$disconnect()
  // Worker threads may still hold the file, and then closing would leave recent writes in the log beside it.
  if (sqliteFile()) await open?.driver.all('PRAGMA wal_checkpoint(PASSIVE)').catch(() => {})
  await open?.driver.close()
}
