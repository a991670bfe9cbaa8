interface DriverError {
  code?: unknown
  message?: unknown
  cause?: { originalCode?: unknown }
  meta?: { driverAdapterError?: DriverError }
}

function codesOf(error: unknown): string[] {
  const { code, cause, meta } = (error ?? {}) as DriverError
  return [code, cause?.originalCode, meta?.driverAdapterError?.cause?.originalCode].map(String)
}

/** On PostgreSQL this also ends the transaction, so catch it outside. */
export const isUniqueViolation = (error: unknown): boolean =>
  codesOf(error).some((code) => /^(P2002|23505|SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY))$/.test(code))

export const isDamaged = (error: unknown): boolean =>
  codesOf(error).some((code) => /^SQLITE_(CORRUPT|NOTADB)/.test(code))

// Prisma's connection errors; PostgreSQL's connection, resource, shutdown and I/O classes; SQLite's; the socket's.
const downCode =
  /^(P10(01|02|08|17)|P2037|(08|53|58)...|57P0.|SQLITE_(BUSY|FULL|IOERR|READONLY|CANTOPEN).*|ECONN.*|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN)$/
// The pg driver gives these no code.
const downMessage = /Connection terminated|timeout exceeded when trying to connect|is not queryable|Query read timeout/

export const isDatabaseDown = (error: unknown): boolean =>
  codesOf(error).some((code) => downCode.test(code)) || downMessage.test(String((error as DriverError)?.message))

const PATIENCE_MS = 5000

/** For a trivial query: a database that has gone silent is as down as one that refuses. */
export function answeredInTime<T>(query: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(Object.assign(new Error('The database did not answer'), { code: 'ETIMEDOUT' }))
    const timer = setTimeout(giveUp, PATIENCE_MS)
    query.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}
