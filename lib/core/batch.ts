/**
 * Gathers items and hands them to `flush` together, one flush at a time.
 * An item only ever joins a flush that starts after it was added.
 */
export function batching<Item, Result>(flush: (items: Item[]) => Promise<Result>): (item: Item) => Promise<Result> {
  let next: { items: Item[]; result: Promise<Result> } | undefined
  let previous: Promise<unknown> = Promise.resolve()

  return (item) => {
    if (!next) {
      const items: Item[] = []
      const result = previous
        // Lets every request that has already arrived reach this point.
        .then(() => new Promise(setImmediate))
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
