import { LRUCache } from 'lru-cache'
import { singleton } from '@/lib/core/singleton'
import { connection } from './connection'
import type { PrismaClient } from './generated/sqlite/client'
import { type Db, numberPlaceholders, type Sql } from './types'

type Fields = Record<string, unknown>
interface QueryArguments {
  where?: Fields
  data?: Fields | Fields[]
  create?: Fields
}

const keyNames = (where: Fields = {}, companyId: unknown): boolean =>
  companyId !== undefined &&
  Object.entries(where).some(
    ([name, value]) =>
      (name === 'companyId' ? value : name.startsWith('companyId_') && (value as Fields).companyId) === companyId,
  )

function confine(args: QueryArguments, operation: string, owner: Fields): QueryArguments {
  if (operation.startsWith('create')) {
    const own = (row?: Fields): Fields => ({ ...row, ...owner })
    return { ...args, data: Array.isArray(args.data) ? args.data.map(own) : own(args.data) }
  }
  const where = { ...args.where, AND: [args.where?.AND ?? [], owner].flat() }
  if (operation !== 'upsert') return { ...args, where }
  // Prisma makes an upsert atomic only while its filter is a bare key, so a key that names the company is left alone.
  return {
    ...args,
    where: keyNames(args.where, owner.companyId) ? args.where : where,
    create: { ...args.create, ...owner },
  }
}

// A model with no companyId fails Prisma's own validation here, so the installation's tables are out of reach.
const scopedClient = (prisma: PrismaClient, companyId: string): PrismaClient =>
  prisma.$extends({
    query: {
      $allModels: {
        $allOperations: ({ model, operation, args, query }) => {
          const owner = model === 'Company' ? { id: companyId } : { companyId }
          return query(confine(args as QueryArguments, operation, owner) as typeof args)
        },
      },
    },
  }) as unknown as PrismaClient

const scoped = singleton('scoped-clients', () => new LRUCache<string, PrismaClient>({ max: 1000 }))

function clientFor(companyId: string): PrismaClient {
  const client = scoped.get(companyId) ?? scopedClient(connection().prisma, companyId)
  scoped.set(companyId, client)
  return client
}

/** Every query through this client reads and writes one company's rows only. */
export const companyDb = (companyId: string): Db => clientFor(companyId)

/** Use only these two inside the transaction: on SQLite, anything else waits for it to end. */
export type TransactionWork<T> = (db: Db, sql: Sql) => Promise<T>

const asNumbers = (row: Fields): Fields =>
  Object.fromEntries(
    Object.entries(row).map(([name, value]) => [name, typeof value === 'bigint' ? Number(value) : value]),
  )

export function transactionOn<T>(client: PrismaClient, work: TransactionWork<T>): Promise<T> {
  const spell = connection().driver.dialect === 'sqlite' ? String : numberPlaceholders
  return client.$transaction((tx) =>
    work(tx, {
      all: async (text, values = []) =>
        (await tx.$queryRawUnsafe<Fields[]>(spell(text), ...values)).map(asNumbers) as [],
      run: (text, values = []) => tx.$executeRawUnsafe(spell(text), ...values),
    }),
  )
}

export const companyTransaction = <T>(companyId: string, work: TransactionWork<T>): Promise<T> =>
  transactionOn(clientFor(companyId), work)
