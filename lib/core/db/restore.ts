import fs from 'node:fs'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { hasSecret } from '@/lib/core/secrets'
import { BACKUP_FORMAT, type BackupFooter, type BackupHeader, codecs } from './backup-format'
import { secretFingerprint, sqliteFile } from './connection'
import { applyMigrations, type Migration, readMigrations } from './migrate'
import { type ReplaceCheck, replaceDatabase } from './replace'
import { describeTables, type Table, tableNamesIn } from './tables'
import type { MigrationSession, Sql, SqlValue } from './types'

const BATCH_CHARACTERS = 2_000_000

type Lines = AsyncGenerator<{ value: unknown; length: number }>

async function* readLines(file: string): Lines {
  const text = pipeline(fs.createReadStream(file), createGunzip({ chunkSize: 1 << 20 }), () => {}).setEncoding('utf8')
  let rest = ''
  try {
    for await (const chunk of text) {
      const lines = (rest + chunk).split('\n')
      rest = lines.pop() ?? ''
      for (const line of lines) yield { value: JSON.parse(line), length: line.length }
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall) throw error
    throw new Error(`${file} is not a whole Gatehouse backup: ${(error as Error).message}`)
  }
}

function checkHeader(
  header: Partial<BackupHeader> | undefined,
  known: readonly Migration[],
): asserts header is BackupHeader {
  if (!header?.gatehouseBackup || !header.migrations) throw new Error('This file is not a Gatehouse backup.')
  const isKnown = (name: string): boolean => known.some((migration) => migration.name === name)
  if (header.gatehouseBackup > BACKUP_FORMAT || !header.migrations.every(isKnown)) {
    throw new Error(`This backup is from a newer Gatehouse (${header.version}). Upgrade to restore it.`)
  }
  if (!hasSecret() || header.secretFingerprint !== secretFingerprint()) {
    throw new Error(
      `${hasSecret() ? 'The secret does not match this backup' : 'This backup needs its secret'}. ` +
        'Set GATEHOUSE_SECRET to the one that its installation used, ' +
        'or copy that installation\'s "secret" file into the data folder.',
    )
  }
}

async function loadRows(session: MigrationSession, lines: Lines, tables: readonly Table[]): Promise<number> {
  let table: Table = { name: '', columns: [] }
  let batch: Record<string, SqlValue>[] = []
  let batchLength = 0
  let loaded = 0
  let footer: BackupFooter | undefined
  const flush = async (): Promise<void> => {
    await session.insert({ table: table.name, rows: batch })
    loaded += batch.length
    batch = []
    batchLength = 0
  }
  for await (const { value, length } of lines) {
    if (Array.isArray(value)) {
      batch.push(
        Object.fromEntries(
          table.columns.map(({ name, kind }, at) => [name, value[at] === null ? null : codecs[kind].read(value[at])]),
        ),
      )
      batchLength += length
      if (batchLength > BATCH_CHARACTERS) await flush()
      continue
    }
    await flush()
    if ('rows' in (value as object)) footer = value as BackupFooter
    else table = fitted(value as Table, tables)
  }
  if (footer?.rows !== loaded) throw new Error('This backup is incomplete.')
  return loaded
}

/** Names go into SQL, so only those that the database has are taken from the file. */
function fitted(table: Table, tables: readonly Table[]): Table {
  const ours = tables.find(({ name }) => name === table.name)
  if (table.columns.every(({ name }) => ours?.columns.some((column) => column.name === name))) return table
  throw new Error(`The backup's table ${table.name} does not fit the schema that it names.`)
}

/** PostgreSQL's counters do not notice rows that come with their own ids. */
async function advanceSequences(sql: Sql, tables: readonly Table[]): Promise<void> {
  const serials = await sql.all<{ table: string; column: string }>(
    `SELECT table_name AS "table", column_name AS "column" FROM information_schema.columns
     WHERE table_schema = current_schema() AND column_default LIKE 'nextval%'`,
  )
  for (const { table, column } of serials.filter((serial) => tables.some(({ name }) => name === serial.table))) {
    await sql.all(`SELECT setval(pg_get_serial_sequence('"${table}"', '${column}'), MAX("${column}")) FROM "${table}"`)
  }
}

export interface RestoreSteps {
  check: ReplaceCheck
  /** Runs last, on the current schema. */
  finish(sql: Sql): Promise<void>
}

/** All or nothing: rebuilds the schema that the backup had, loads its rows, then migrates to today's. */
export async function restoreBackup(file: string, steps: RestoreSteps): Promise<{ rows: number; createdAt: string }> {
  const dialect = sqliteFile() ? 'sqlite' : 'postgresql'
  const known = readMigrations(dialect)
  const lines = readLines(file)
  const header = (await lines.next()).value?.value as Partial<BackupHeader> | undefined
  checkHeader(header, known)

  const hadRun = ({ name }: Migration): boolean => header.migrations.includes(name)
  let rows = 0
  await replaceDatabase(steps.check, async (session) => {
    await applyMigrations(session, known.filter(hadRun))
    const tables = await describeTables(session, dialect, tableNamesIn(known.filter(hadRun), 'stored'))
    // Migrations also add rows, such as the plans.
    for (const { name } of tables.toReversed()) await session.run(`DELETE FROM "${name}"`)
    rows = await loadRows(session, lines, tables)
    if (dialect === 'postgresql') await advanceSequences(session, tables)
    await applyMigrations(
      session,
      known.filter((migration) => !hadRun(migration)),
    )
    await steps.finish(session)
  })
  return { rows, createdAt: header.createdAt }
}
