const PAGE_BITS = 14
const PAGE_WORDS = 1 << PAGE_BITS
const SMALLEST_BLOCK = 4
const LARGEST_BLOCK = 256
/** What one mention earns at the least, so that a very long answer can still be found (as in BM25+). */
const PRESENCE = 0.4

/**
 * Append-only lists of (slot, one-byte value), four bytes an item, in shared pages that are never copied.
 * A list is named by a handle: 0 when empty, and otherwise the address of its last item. A block is [the handle before
 * it, items…], and a page has blocks of one size, so appending only writes: reading a header would wait for memory.
 * Most lists have one item, and their handle is its complement.
 */
export class Postings {
  /** Page 0 is only for showing a one-item list as a block. */
  private readonly pages = [new Int32Array(2)]
  /** For each page, the size of its blocks less one. */
  private readonly masks = [1]
  /** For each size of block, by its leading zeros, the address of the next free one. */
  private readonly free = new Int32Array(32)

  /** Returns the list's new handle. */
  append(handle: number, slot: number, value: number): number {
    const item = (slot << 8) | value
    if (handle === 0) return ~item
    if (handle < 0) return this.write(this.write(this.allocate(0, SMALLEST_BLOCK) + 1, ~handle) + 1, item)
    const mask = this.masks[handle >> PAGE_BITS] as number
    const last = (handle & mask) < mask ? handle : this.allocate(handle, Math.min(LARGEST_BLOCK, 2 * (mask + 1)))
    return this.write(last + 1, item)
  }

  /** Adds `weight × value` to the total of each slot in the list. */
  addScaled(handle: number, weight: number, totals: Float32Array): void {
    for (let last = this.lastItem(handle); last !== 0;) {
      const page = this.pages[last >> PAGE_BITS] as Int32Array
      const end = last & (PAGE_WORDS - 1)
      const start = end & ~(this.masks[last >> PAGE_BITS] as number)
      for (let i = start + 1; i <= end; i++) {
        const item = page[i] as number
        ;(totals[item >> 8] as number) += weight * (item & 255)
      }
      last = page[start] as number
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
    for (let last = this.lastItem(handle); last !== 0;) {
      const page = this.pages[last >> PAGE_BITS] as Int32Array
      const end = last & (PAGE_WORDS - 1)
      const start = end & ~(this.masks[last >> PAGE_BITS] as number)
      for (let i = start + 1; i <= end; i++) {
        const item = page[i] as number
        const count = item & 255
        ;(totals[item >> 8] as number) +=
          weight * (PRESENCE + ((1 - PRESENCE) * count) / (count + base + perLength * (lengths[item >> 8] as number)))
      }
      last = page[start] as number
    }
  }

  private lastItem(handle: number): number {
    return handle < 0 ? this.write(1, ~handle) : handle
  }

  private write(address: number, word: number): number {
    ;(this.pages[address >> PAGE_BITS] as Int32Array)[address & (PAGE_WORDS - 1)] = word
    return address
  }

  private allocate(older: number, size: number): number {
    let address = this.free[Math.clz32(size)] as number
    if (address % PAGE_WORDS === 0) {
      address = this.pages.length << PAGE_BITS
      this.pages.push(new Int32Array(PAGE_WORDS))
      this.masks.push(size - 1)
    }
    this.free[Math.clz32(size)] = address + size
    return this.write(address, older)
  }
}
