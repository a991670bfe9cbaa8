import { setTimeout as sleep } from 'node:timers/promises'

const PATIENCE_MS = 15_000

function isBusy(error: unknown): boolean {
  const { code, cause } = error as { code?: unknown; cause?: { originalCode?: unknown } }
  return String(code ?? cause?.originalCode).startsWith('SQLITE_BUSY')
}

/** SQLite's own busy timeout would stop the whole thread while another connection writes, so we wait here. */
export async function whenFree<T>(attempt: () => T | Promise<T>): Promise<T> {
  let giveUpAt = 0
  for (;;) {
    try {
      return await attempt()
    } catch (error) {
      giveUpAt ||= Date.now() + PATIENCE_MS
      if (!isBusy(error) || Date.now() > giveUpAt) throw error
      await sleep(1)
    }
  }
}

// A checkpoint costs two more syncs, so it comes every 16 MB instead of every 4.
export const sqlitePragmas = `PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;
  PRAGMA wal_autocheckpoint=4000; PRAGMA journal_size_limit=67108864`
