import { withRoom } from './postings'

/** Gives each feature hash a dense term number from 1, in typed arrays: a Map of millions would cost five times as much. */
export class Vocabulary {
  features = new Int32Array(1024)
  size = 1
  private table = new Int32Array(2048)
  private shift = 21

  /** The feature's term, or 0. */
  find(feature: number): number {
    return this.table[this.position(feature)] as number
  }

  add(feature: number): number {
    const position = this.position(feature)
    if (this.table[position] !== 0) return this.table[position] as number
    const term = this.size++
    this.features = withRoom(this.features, this.size)
    this.features[term] = feature
    this.table[position] = term
    if (this.size > this.table.length * 0.6) this.grow()
    return term
  }

  private position(feature: number): number {
    const { table, features } = this
    let position = feature >>> this.shift
    while (table[position] !== 0 && features[table[position] as number] !== feature)
      position = (position + 1) & (table.length - 1)
    return position
  }

  private grow(): void {
    const table = new Int32Array(this.table.length * 2)
    this.shift--
    for (let term = 1; term < this.size; term++) {
      let position = (this.features[term] as number) >>> this.shift
      while (table[position] !== 0) position = (position + 1) & (table.length - 1)
      table[position] = term
    }
    this.table = table
  }
}
