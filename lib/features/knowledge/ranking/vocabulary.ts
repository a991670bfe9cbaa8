/** The columns of a term's row: its two posting lists, and how many entries have it in a question or anywhere. */
export const QUESTION_LIST = 0
export const ANSWER_LIST = 1
export const IN_QUESTIONS = 2
export const IN_ENTRIES = 3
const ROW = 4

const PAGE_BITS = 12
const PAGE_ROWS = 1 << PAGE_BITS
const SHARD_BITS = 7

/** A table holds pairs of term and feature, so that passing over other features reads no rows. */
function positionIn(table: Int32Array, feature: number): number {
  const mask = table.length - 2
  let position = (feature >>> 2) & mask
  while (table[position] !== 0 && table[position + 1] !== feature) position = (position + 2) & mask
  return position
}

function doubled(table: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(table.length * 2)
  for (let from = 0; from < table.length; from += 2) {
    if (table[from] === 0) continue
    const to = positionIn(larger, table[from + 1] as number)
    larger[to] = table[from] as number
    larger[to + 1] = table[from + 1] as number
  }
  return larger
}

/**
 * Gives each feature a term number from 1, and a row of counters; term 0 stands for every unknown feature. Rows are in
 * pages and the hash table in shards, because copying millions of either at once would hold up other requests.
 */
export class Vocabulary {
  size = 1
  private readonly pages = [new Int32Array(PAGE_ROWS * ROW)]
  private readonly shards = Array.from({ length: 1 << SHARD_BITS }, () => new Int32Array(16))
  private readonly shardSizes = new Int32Array(1 << SHARD_BITS)

  get(term: number, column: number): number {
    return (this.pages[term >> PAGE_BITS] as Int32Array)[(term & (PAGE_ROWS - 1)) * ROW + column] as number
  }

  set(term: number, column: number, value: number): void {
    ;(this.pages[term >> PAGE_BITS] as Int32Array)[(term & (PAGE_ROWS - 1)) * ROW + column] = value
  }

  increase(term: number, column: number, amount: number): void {
    this.set(term, column, this.get(term, column) + amount)
  }

  find(feature: number): number {
    const table = this.shards[feature >>> (32 - SHARD_BITS)] as Int32Array
    return table[positionIn(table, feature)] as number
  }

  add(feature: number): number {
    const shard = feature >>> (32 - SHARD_BITS)
    const table = this.shards[shard] as Int32Array
    const position = positionIn(table, feature)
    if (table[position] !== 0) return table[position] as number
    const term = this.size++
    if (term % PAGE_ROWS === 0) this.pages.push(new Int32Array(PAGE_ROWS * ROW))
    table[position] = term
    table[position + 1] = feature
    // Shards fill at the same pace, so each grows at a load of its own.
    if (++(this.shardSizes[shard] as number) > (table.length / 2) * (0.6 + shard / 640))
      this.shards[shard] = doubled(table)
    return term
  }
}
