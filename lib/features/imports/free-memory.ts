import { setImmediate as nextTurn } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import type { ImportCounts } from './schema'

const MANY_ROWS = 10_000

/**
 * Call this once a file and its plan are out of reach. Left to itself, V8 keeps them until the heap has doubled, so they
 * would lie under the next reading of the file, and beside the index that grows as its rows are saved.
 */
export async function freeMemoryAfter({ created, updated, unchanged }: ImportCounts): Promise<void> {
  if (created + updated + unchanged < MANY_ROWS) return
  await nextTurn()
  setFlagsFromString('--expose-gc')
  runInNewContext('gc')()
}
