// Giving a restore an empty database, and putting it in the place of the present one only once it is whole.
import fs from 'node:fs'
import path from 'node:path'
import { openDriver, sqliteFile } from './connection'
import { isDamaged } from './errors'
import { appliedMigrations, readMigrations } from './migrate'
import { hasCompany, tableNamesIn } from './tables'
import type { Driver, MigrationSession, Sql } from './types'

/** Throws if the present database must not be replaced. It is `undefined` where it is too damaged to read. */
export type ReplaceCheck = (present: Sql | undefined) => Promise<void>
type Fill = (empty: MigrationSession) => Promise<void>

async function using<T>(opening: Promise<Driver>, work: (driver: Driver) => Promise<T>): Promise<T> {
  const driver = await opening
  return work(driver).finally(() => driver.close())
}

/** A new file takes the old one's name, so this works over a damaged database, and over a newer version's. */
async function replaceFile(file: string, check: ReplaceCheck, fill: Fill): Promise<void> {
  // Opening a missing file would discard the log that it left.
  const holdsData = async (): Promise<boolean> =>
    !fs.existsSync(file)
      ? fs.existsSync(`${file}-wal`)
      : using(openDriver(), async (present) => {
          if ((await appliedMigrations(present, 'sqlite')).length === 0) return false
          await check(present)
          return hasCompany(present)
        }).catch((error: unknown) => (isDamaged(error) ? check(undefined).then(() => true) : Promise.reject(error)))
  const partsOf = (name: string): string[] => [name, `${name}-wal`, `${name}-shm`]
  const remove = (name: string): void => {
    for (const part of partsOf(name)) fs.rmSync(part, { force: true })
  }

  await holdsData()
  const draft = `${file}.${process.pid}.partial`
  try {
    await using(openDriver(draft), (driver) => driver.migrating(fill))
    // Asked again, since a server may have started meanwhile.
    if (await holdsData()) {
      const kept = path.join(path.dirname(file), 'backups', `before-restore-${Date.now()}.db`)
      fs.mkdirSync(path.dirname(kept), { recursive: true, mode: 0o700 })
      for (const part of partsOf(file).filter(fs.existsSync)) fs.renameSync(part, kept + part.slice(file.length))
    }
    remove(file)
    fs.renameSync(draft, file)
  } finally {
    remove(draft)
  }
}

/** Only our own tables are dropped, in the transaction that fills the new ones. */
async function replaceTables(driver: Driver, check: ReplaceCheck, fill: Fill): Promise<void> {
  const applied = await appliedMigrations(driver, driver.dialect)
  const known = readMigrations(driver.dialect).filter(({ name }) => applied.some((one) => one.name === name))
  if (known.length < applied.length) {
    throw new Error(
      'This database is from a newer Gatehouse, whose tables this version does not know. ' +
        'Create an empty database, name it in GATEHOUSE_DATABASE_URL, and restore into that.',
    )
  }
  if (applied.length > 0) await check(driver)
  await driver.migrating(async (session) => {
    const ours = applied.length > 0 ? [...tableNamesIn(known, 'all'), '_migrations'] : []
    for (const name of ours) await session.script(`DROP TABLE IF EXISTS "${name}" CASCADE`)
    await fill(session)
  })
}

/** All or nothing. */
export function replaceDatabase(check: ReplaceCheck, fill: Fill): Promise<void> {
  const file = sqliteFile()
  return file ? replaceFile(file, check, fill) : using(openDriver(), (driver) => replaceTables(driver, check, fill))
}
