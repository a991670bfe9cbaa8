import fs from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { version } from '@/lib/core/version'
import { BACKUP_FORMAT, type BackupFooter, type BackupHeader, codecs } from './backup-format'
import { connection, secretFingerprint } from './connection'
import { readMigrations } from './migrate'
import { describeTables, tableNamesIn } from './tables'
import { type Dialect, quotedList, type Snapshot } from './types'

const line = (value: unknown): string => `${JSON.stringify(value)}\n`

async function* lines(snapshot: Snapshot, dialect: Dialect, written: { rows: number }): AsyncGenerator<string> {
  const migrations = readMigrations(dialect)
  yield line({
    gatehouseBackup: BACKUP_FORMAT,
    version,
    createdAt: new Date().toISOString(),
    migrations: migrations.map(({ name }) => name),
    secretFingerprint: secretFingerprint(),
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

/** The whole database as of one moment, while it serves. The file appears only once it is complete. */
export async function writeBackup(file: string): Promise<{ rows: number; bytes: number }> {
  const { driver } = connection()
  const draft = `${file}.${process.pid}.partial`
  const written = { rows: 0 }
  try {
    await driver.reading((snapshot) =>
      pipeline(
        lines(snapshot, driver.dialect, written),
        createGzip({ level: 3 }),
        fs.createWriteStream(draft, { mode: 0o600, flush: true }),
      ),
    )
    fs.renameSync(draft, file)
  } finally {
    fs.rmSync(draft, { force: true })
  }
  return { ...written, bytes: fs.statSync(file).size }
}
