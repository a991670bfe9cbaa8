import { connection } from './connection'
import type { Dialect, Driver } from './types'

export { closeDatabase, openDatabase, sqliteFile } from './connection'
export { answeredInTime, isDatabaseDown, isUniqueViolation } from './errors'
export type * as Rows from './generated/sqlite/client'
export { DbNull } from './generated/sqlite/internal/prismaNamespaceBrowser'
export { companyDb, companyTransaction, type TransactionWork } from './scope'
export { type BulkInsert, type Db, placeholders, quotedList, type Sql, type SqlValue } from './types'

export const dialect = (): Dialect => connection().driver.dialect

/** Raw SQL outside any transaction, for hot paths and bulk work. */
export const sql: Pick<Driver, 'all' | 'often' | 'run' | 'insert'> = {
  all: (text, values) => connection().driver.all(text, values),
  often: (text, values) => connection().driver.often(text, values),
  run: (text, values) => connection().driver.run(text, values),
  insert: (...inserts) => connection().driver.insert(...inserts),
}

/** A Prisma filter for text that holds `part`, ignoring the case of Latin letters on both databases. */
export const containing = (part: string): { contains: string } =>
  dialect() === 'sqlite' ? { contains: part } : ({ contains: part, mode: 'insensitive' } as { contains: string })
