// Gzipped JSON Lines: a header; for each table its description, then its rows as arrays; and a footer.
import type { ColumnKind } from './tables'
import type { SqlValue } from './types'

export const BACKUP_FORMAT = 1

export interface BackupHeader {
  readonly gatehouseBackup: number
  readonly version: string
  readonly createdAt: string
  /** The schema that the rows fit. */
  readonly migrations: readonly string[]
  /** Tells whether a secret is the right one, and does not reveal it. */
  readonly secretFingerprint: string
}

export interface BackupFooter {
  readonly rows: number
}

interface Codec {
  write(stored: unknown): unknown
  read(written: unknown): SqlValue
}

/** SQLite's own default for a time has a space and no zone. */
const asTime = (stored: unknown): Date =>
  new Date(typeof stored === 'string' ? stored.replace(/ (.*)/, 'T$1Z') : (stored as Date))

/** Each kind of value in a form that is the same for both databases. Null needs none. */
export const codecs: Record<ColumnKind, Codec> = {
  time: { write: (stored) => asTime(stored).toISOString(), read: (text) => new Date(text as string) },
  flag: { write: Boolean, read: Boolean },
  bytes: {
    write: (bytes) => (bytes as Buffer).toString('base64'),
    read: (text) => Buffer.from(text as string, 'base64'),
  },
  json: { write: (text) => JSON.stringify(JSON.parse(String(text))), read: String },
  plain: { write: (value) => value, read: (value) => value as SqlValue },
}
