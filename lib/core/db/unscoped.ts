// Access across companies: for finding whose a credential is, for background jobs, and for the operator.
import { connection } from './connection'
import { type TransactionWork, transactionOn } from './scope'
import type { Db } from './types'

export const unscopedDb = (): Db => connection().prisma

export const unscopedTransaction = <T>(work: TransactionWork<T>): Promise<T> => transactionOn(connection().prisma, work)
