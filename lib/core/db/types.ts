import type { SqlDriverAdapterFactory } from '@prisma/driver-adapter-utils'
import type { Prisma, PrismaClient } from './generated/sqlite/client'

export type Dialect = 'sqlite' | 'postgresql'

/** The models, without the means to open a transaction or run raw SQL. Both dialects generate the same shape. */
export type Db = Pick<PrismaClient, Uncapitalize<Prisma.ModelName>>

export type SqlValue = string | number | boolean | Date | Uint8Array | null

/**
 * SQL that both dialects accept: quoted names and `?` for values. It is not scoped to a company, so name `companyId`.
 * Integers come back as numbers. Read a time with `new Date(value)` and a flag with `Boolean(value)`.
 */
export interface Sql {
  all<Row>(text: string, values?: readonly SqlValue[]): Promise<Row[]>
  /** Returns how many rows changed. */
  run(text: string, values?: readonly SqlValue[]): Promise<number>
}

export interface BulkInsert {
  readonly table: string
  /** All with the same fields in the same order. Give a Json column as its text. */
  readonly rows: readonly Readonly<Record<string, SqlValue>>[]
  /** What follows `ON CONFLICT`. */
  readonly onConflict?: string
}

export interface MigrationSession extends Sql {
  script(text: string): Promise<void>
  insert(insert: BulkInsert): Promise<void>
}

export interface Snapshot extends Sql {
  /** The query's rows as arrays, a page at a time. */
  pages(text: string, size: number): AsyncIterable<unknown[][]>
}

export interface Driver extends Sql {
  /** `all` for a query that every request makes: PostgreSQL keeps its plan. */
  often: Sql['all']
  readonly dialect: Dialect
  /** All of the inserts or none, in one durable commit. */
  insert(...inserts: BulkInsert[]): Promise<void>
  /** Runs `work` in a transaction that no other process's migration shares, with foreign keys checked at its end. */
  migrating(work: (session: MigrationSession) => Promise<void>): Promise<void>
  /** Reads the database as it was at one moment, without holding up writers. The driver can do nothing else meanwhile. */
  reading(work: (snapshot: Snapshot) => Promise<void>): Promise<void>
  prismaAdapter(): Promise<SqlDriverAdapterFactory>
  close(): Promise<void>
}

export const quotedList = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ')

export const placeholders = (values: readonly unknown[]): string => values.map(() => '?').join(', ')

export function numberPlaceholders(text: string): string {
  let count = 0
  return text.replace(/'[^']*'|\?/g, (match) => (match === '?' ? `$${++count}` : match))
}
