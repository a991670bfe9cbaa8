import fs from 'node:fs'
import { pipeline, Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { createGzip } from 'node:zlib'
import { saveFile } from '@/lib/core/save-file'
import { version } from '@/lib/core/version'
import { BACKUP_FORMAT, type BackupFooter, type BackupHeader, codecs } from './backup-format'
import { openDriver, sqliteFile, storedFingerprint } from './connection'
import { splitMigrations } from './migrate'
import { describeTables, hasCompany, tableNamesIn } from './tables'
import { type Dialect, quotedList, type Snapshot } from './types'

const GZIP_MARK = Buffer.from([0x1f, 0x8b])

/** A scheduled backup that runs without the server's settings must fail, not save an empty database. */
const nothingToBackUp = (): Error =>
  new Error(
    `There is nothing to back up in ${sqliteFile() ?? 'this database'}. ` +
      "Give this command the server's GATEHOUSE_DATA_DIR or GATEHOUSE_DATABASE_URL.",
  )

const line = (value: unknown): string => `${JSON.stringify(value)}\n`

async function* lines(snapshot: Snapshot, dialect: Dialect, written: { rows: number }): AsyncGenerator<string> {
  const { applied: migrations } = await splitMigrations(snapshot, dialect)
  if (migrations.length === 0 || !(await hasCompany(snapshot))) throw nothingToBackUp()
  yield line({
    gatehouseBackup: BACKUP_FORMAT,
    version,
    createdAt: new Date().toISOString(),
    migrations: migrations.map(({ name }) => name),
    secretFingerprint: (await storedFingerprint(snapshot)) ?? '',
  } satisfies BackupHeader)
  for (const table of await describeTables(snapshot, dialect, tableNamesIn(migrations, 'stored'))) {
    yield line(table)
    const { name, columns } = table
    const encode = (row: unknown[]): string =>
      line(columns.map(({ kind }, at) => (row[at] === null ? null : codecs[kind].write(row[at]))))
    const pageSize = columns.some(({ kind }) => kind === 'bytes') ? 20 : 100
    for await (const page of snapshot.pages(
      `SELECT ${quotedList(columns.map((column) => column.name))} FROM "${name}"`,
      pageSize,
    )) {
      written.rows += page.length
      yield page.map(encode).join('')
    }
  }
  yield line(written satisfies BackupFooter)
}

/** Somebody may take the file to be what is backed up, and name the database or the secret. */
async function checkReplaceable(file: string): Promise<void> {
  const present = fs.statSync(file, { throwIfNoEntry: false })
  if (!present?.isFile() || present.size === 0) return
  const start = await buffer(fs.createReadStream(file, { end: GZIP_MARK.length - 1 }))
  if (!start.equals(GZIP_MARK)) throw new Error(`${file} exists and is not a backup. Name a new file to write.`)
}

/** The whole database as of one moment, while it serves. It is not migrated, so the version that made it can restore it. */
export async function writeBackup(file: string): Promise<{ rows: number; bytes: number }> {
  await checkReplaceable(file)
  if (!fs.existsSync(sqliteFile() ?? '.')) throw nothingToBackUp()
  const driver = await openDriver()
  const written = { rows: 0 }
  try {
    await driver.reading((snapshot) => {
      const text = Readable.from(lines(snapshot, driver.dialect, written), { objectMode: false })
      return saveFile(
        file,
        pipeline(text, createGzip({ level: 3 }), () => {}),
        0o600,
      )
    })
  } finally {
    await driver.close()
  }
  return { ...written, bytes: fs.statSync(file).size }
}
