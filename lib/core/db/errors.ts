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

// Prisma's connection errors; PostgreSQL's connection, resource, shutdown and I/O classes; SQLite's; the socket's.
const downCode =
  /^(P10(01|02|08|17)|P2037|(08|53|58)...|57P0.|SQLITE_(BUSY|FULL|IOERR|READONLY|CANTOPEN).*|ECONN.*|EPIPE)$/
// The pg driver gives these no code.
const downMessage = /Connection terminated|timeout exceeded when trying to connect|is not queryable/

export const isDatabaseDown = (error: unknown): boolean =>
  codesOf(error).some((code) => downCode.test(code)) || downMessage.test(String((error as DriverError)?.message))
