/** An array that all indexes share, since every use of it is synchronous. Whoever uses it leaves it all zero. */
export class Scratch {
  private values = new Float32Array(0)

  ofLength(length: number): Float32Array {
    if (this.values.length < length) this.values = new Float32Array(Math.ceil(length * 1.2))
    return this.values
  }
}
