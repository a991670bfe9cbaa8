import pino from 'pino'
import { logLevel } from './config'
import { maskSecrets } from './mask'
import { singleton } from './singleton'

/** Only these parts of an error: libraries hang whole requests, with their credentials, on theirs. */
function describe(error: unknown, depth = 0): unknown {
  if (!(error instanceof Error)) return maskSecrets(String(error))
  const cause = error.cause && depth < 3 ? describe(error.cause, depth + 1) : undefined
  return { type: error.name, stack: maskSecrets(error.stack ?? error.message), cause }
}

/** JSON lines on stderr: stdout belongs to command results and to stdio's JSON-RPC. Pass errors as `err`. */
export const log: pino.Logger = singleton('log', () =>
  pino(
    {
      level: logLevel(),
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describe },
    },
    pino.destination({ fd: 2, sync: true }),
  ),
)
