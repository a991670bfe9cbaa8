import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3'
import type { SqlDriverAdapter, SqlDriverAdapterFactory, Transaction } from '@prisma/driver-adapter-utils'
import type { Database } from 'better-sqlite3'
import { sqlitePragmas, whenFree } from './sqlite-busy'

/**
 * The stock adapter shares one connection, so a statement can join another request's open transaction and vanish with
 * its rollback. Here statements and whole transactions take turns, and a transaction takes the write lock at its start.
 */
function takingTurns(stock: SqlDriverAdapter): SqlDriverAdapter {
  const identity = { provider: stock.provider, adapterName: stock.adapterName }
  const { client } = stock as unknown as { client: Database }
  let lastTurn: Promise<void> = Promise.resolve()

  /** Resolves, once it is the caller's turn, with the function that ends the turn. */
  function takeTurn(): Promise<() => void> {
    const { promise: ended, resolve: end } = Promise.withResolvers<void>()
    const begun = lastTurn.then(() => end)
    lastTurn = ended
    return begun
  }

  async function inTurn<T>(statement: () => Promise<T>): Promise<T> {
    const end = await takeTurn()
    return whenFree(statement).finally(end)
  }

  async function startTransaction(): Promise<Transaction> {
    const end = await takeTurn()
    await whenFree(() => stock.executeScript('BEGIN IMMEDIATE')).catch((error: unknown) => {
      end()
      throw error
    })
    // Prisma sends COMMIT or ROLLBACK itself. If that failed, the connection is still inside the transaction.
    const finish = async (): Promise<void> => {
      try {
        if (client.inTransaction) client.exec('ROLLBACK')
      } finally {
        end()
      }
    }
    return {
      ...identity,
      options: { usePhantomQuery: false },
      queryRaw: (query) => stock.queryRaw(query),
      executeRaw: (query) => stock.executeRaw(query),
      commit: finish,
      rollback: finish,
    }
  }

  return {
    ...identity,
    queryRaw: (query) => inTurn(() => stock.queryRaw(query)),
    executeRaw: (query) => inTurn(() => stock.executeRaw(query)),
    executeScript: (script) => inTurn(() => stock.executeScript(script)),
    startTransaction,
    dispose: () => stock.dispose(),
  }
}

export function sqliteAdapter(file: string): SqlDriverAdapterFactory {
  const factory = new PrismaBetterSqlite3({ url: file, timeout: 0 })
  return {
    provider: factory.provider,
    adapterName: factory.adapterName,
    async connect() {
      const adapter = takingTurns(await factory.connect())
      await adapter.executeScript(sqlitePragmas)
      return adapter
    },
  }
}
