import { setImmediate as nextTurn } from 'node:timers/promises'

const MAX_LINGER_MS = 1

/** Waits while items keep coming: a request takes two turns of the event loop to get from its socket to its record. */
async function untilQuiet(items: readonly unknown[]): Promise<void> {
  const latest = performance.now() + MAX_LINGER_MS
  for (let quietTurns = 0; quietTurns < 2 && performance.now() < latest;) {
    const before = items.length
    await nextTurn()
    quietTurns = items.length === before ? quietTurns + 1 : 0
  }
}

/**
 * Gathers items and hands them to `flush` together, one flush at a time.
 * An item only ever joins a flush that starts after it was added. `linger` is for a flush that is dear enough to be
 * worth sharing more widely, such as a commit.
 */
export function batching<Item, Result>(
  flush: (items: Item[]) => Promise<Result>,
  { linger = false } = {},
): (item: Item) => Promise<Result> {
  let next: { items: Item[]; result: Promise<Result> } | undefined
  let previous: Promise<unknown> = Promise.resolve()

  return (item) => {
    if (!next) {
      const items: Item[] = []
      const result = previous
        // Lets every request that has already arrived reach this point.
        .then(() => nextTurn())
        .then(() => (linger ? untilQuiet(items) : undefined))
        .then(() => {
          next = undefined
          return flush(items)
        })
      previous = result.catch(() => {})
      next = { items, result }
    }
    next.items.push(item)
    return next.result
  }
}
