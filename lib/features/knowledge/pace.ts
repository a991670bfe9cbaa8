import { setImmediate } from 'node:timers/promises'

const SLICE_MS = 3

/** Runs `work` on each item, letting other requests through every few milliseconds. */
export async function forEachPaced<Item>(items: Iterable<Item>, work: (item: Item) => void): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS
  for (const item of items) {
    work(item)
    if (performance.now() < sliceEnd) continue
    await setImmediate()
    sliceEnd = performance.now() + SLICE_MS
  }
}
