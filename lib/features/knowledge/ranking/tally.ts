/** A reusable sum for each of some hashes, in the order first seen. It is small enough to stay in the processor's cache. */
export class Tally {
  hashes = new Int32Array(0)
  sums = new Float32Array(0)
  length = 0
  /** A hash table of positions in `hashes`, from 1, of which only the first `size` are in use. */
  private places = new Int32Array(0)
  private size = 0
  private shift = 0

  /** It grows past `expected` if it must. */
  clear(expected: number): this {
    this.length = 0
    this.resize(expected + 1)
    return this
  }

  add(hash: number, amount: number): void {
    const position = this.positionOf(hash)
    const place = this.places[position] as number
    if (place !== 0) {
      ;(this.sums[place - 1] as number) += amount
      return
    }
    this.hashes[this.length] = hash
    this.sums[this.length] = amount
    this.places[position] = ++this.length
    if (this.length * 2 === this.size) this.resize(this.length)
  }

  has(hash: number): boolean {
    return this.places[this.positionOf(hash)] !== 0
  }

  /** The sum of the squares of the sums. */
  squares(): number {
    let total = 0
    for (let i = 0; i < this.length; i++) total += (this.sums[i] as number) ** 2
    return total
  }

  private positionOf(hash: number): number {
    const { places, hashes } = this
    let position = hash >>> this.shift
    while (places[position] !== 0 && hashes[(places[position] as number) - 1] !== hash)
      position = (position + 1) & (this.size - 1)
    return position
  }

  /** Makes room for more than `count` hashes, at half the table. */
  private resize(count: number): void {
    const { hashes, sums } = this
    this.shift = Math.clz32(count) - 1
    this.size = 1 << (32 - this.shift)
    if (this.places.length < this.size) {
      this.places = new Int32Array(this.size)
      this.hashes = new Int32Array(this.size / 2)
      this.sums = new Float32Array(this.size / 2)
      this.hashes.set(hashes)
      this.sums.set(sums)
    } else this.places.fill(0, 0, this.size)
    for (let i = 0; i < this.length; i++) this.places[this.positionOf(hashes[i] as number)] = i + 1
  }
}
