const PAGE_BITS = 16
const PAGE_WORDS = 1 << PAGE_BITS
const HEADER = 2
const LARGEST_BLOCK = 510
/** What one mention earns at the least, so that a very long answer can still be found (as in BM25+). */
const PRESENCE = 0.4
/** Stands in as the block of a one-item list. */
const single = Int32Array.of(0, 1, 0)

/**
 * Append-only lists of (slot, one-byte value), four bytes an item, in shared pages that are never copied.
 * A list is named by a handle: 0 when empty, the complement of its item when it has one (most have), and otherwise the
 * address of its newest block, which is [older block, capacity << 16 | used, items…].
 */
export class Postings {
  private readonly pages: Int32Array[] = [new Int32Array(PAGE_WORDS)]
  private free = 1

  /** Returns the list's new handle. */
  append(handle: number, slot: number, value: number): number {
    const item = (slot << 8) | value
    if (handle === 0) return ~item
    if (handle < 0) return this.push(this.push(this.allocate(0, 4), ~handle), item)
    return this.push(handle, item)
  }

  /** Adds `weight × value` to the total of each slot in the list. */
  addScaled(handle: number, weight: number, totals: Float32Array): void {
    if (handle < 0) (totals[~handle >> 8] as number) += weight * (~handle & 255)
    for (let block = handle; block > 0; ) {
      const page = this.pages[block >> PAGE_BITS] as Int32Array
      const start = block & (PAGE_WORDS - 1)
      const end = start + HEADER + ((page[start + 1] as number) & 0xffff)
      for (let i = start + HEADER; i < end; i++) {
        const item = page[i] as number
        ;(totals[item >> 8] as number) += weight * (item & 255)
      }
      block = page[start] as number
    }
  }

  /** Adds up to `weight` to each slot's total, with BM25's diminishing return on repeats and on the slot's length. */
  addSaturated(
    handle: number,
    weight: number,
    totals: Float32Array,
    lengths: readonly number[],
    base: number,
    perLength: number,
  ): void {
    const inline = handle < 0
    for (let block = handle; block !== 0; ) {
      const page = inline ? single.fill(~handle, HEADER) : (this.pages[block >> PAGE_BITS] as Int32Array)
      const start = inline ? 0 : block & (PAGE_WORDS - 1)
      const end = start + HEADER + ((page[start + 1] as number) & 0xffff)
      for (let i = start + HEADER; i < end; i++) {
        const item = page[i] as number
        const count = item & 255
        ;(totals[item >> 8] as number) +=
          weight * (PRESENCE + ((1 - PRESENCE) * count) / (count + base + perLength * (lengths[item >> 8] as number)))
      }
      block = page[start] as number
    }
  }

  private push(block: number, item: number): number {
    const page = this.pages[block >> PAGE_BITS] as Int32Array
    const start = block & (PAGE_WORDS - 1)
    const sizes = page[start + 1] as number
    const used = sizes & 0xffff
    if (used === sizes >> 16)
      return this.push(this.allocate(block, Math.min(LARGEST_BLOCK, used + (used >> 1) + 2)), item)
    page[start + HEADER + used] = item
    page[start + 1] = sizes + 1
    return block
  }

  private allocate(older: number, capacity: number): number {
    if (this.free + HEADER + capacity > PAGE_WORDS) {
      this.pages.push(new Int32Array(PAGE_WORDS))
      this.free = 0
    }
    const page = this.pages.at(-1) as Int32Array
    const start = this.free
    page[start] = older
    page[start + 1] = capacity << 16
    this.free += HEADER + capacity
    return ((this.pages.length - 1) << PAGE_BITS) | start
  }
}
