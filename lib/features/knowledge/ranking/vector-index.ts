import { Best, type Hit } from './best'

interface Stored {
  bytes: Int8Array
  norm: number
  signs: Int32Array
}

/** Up to this many vectors are compared exactly. Beyond it, their signs pick the ones that are. */
const EXACT_UP_TO = 4000
const PICKED_BY_SIGN = 400

function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0
  for (let i = 0; i < a.length; i++) total += (a[i] as number) * (b[i] as number)
  return total
}

export const cosine = (a: ArrayLike<number>, b: ArrayLike<number>): number =>
  dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1)

/** The mean direction of some vectors at one byte a dimension, which is how an entry's vector is stored. */
export function packMean(vectors: readonly Float32Array[]): Int8Array {
  const mean = new Float32Array(vectors[0]?.length ?? 0)
  for (const vector of vectors) {
    const norm = Math.sqrt(dot(vector, vector)) || 1
    for (let i = 0; i < mean.length; i++) mean[i] = (mean[i] as number) + (vector[i] as number) / norm
  }
  const largest = mean.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1
  return Int8Array.from(mean, (value) => Math.round((127 * value) / largest))
}

function signsOf(vector: ArrayLike<number>): Int32Array {
  const signs = new Int32Array(Math.ceil(vector.length / 32))
  for (let i = 0; i < vector.length; i++) if ((vector[i] as number) > 0) (signs[i >> 5] as number) |= 1 << (i & 31)
  return signs
}

function differingSigns(a: Int32Array, b: Int32Array): number {
  let total = 0
  for (let i = 0; i < a.length; i++) {
    let bits = (a[i] as number) ^ (b[i] as number)
    bits -= (bits >>> 1) & 0x55555555
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333)
    total += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
  }
  return total
}

/** Entries' embeddings from one model. */
export class VectorIndex<Entry extends { readonly id: string }> {
  private readonly vectors = new Map<Entry, Stored>()

  get size(): number {
    return this.vectors.size
  }

  get(entry: Entry): Int8Array | undefined {
    return this.vectors.get(entry)?.bytes
  }

  set(entry: Entry, bytes: Int8Array): void {
    this.vectors.set(entry, { bytes, norm: Math.sqrt(dot(bytes, bytes)) || 1, signs: signsOf(bytes) })
  }

  delete(entry: Entry): void {
    this.vectors.delete(entry)
  }

  /** The entries nearest to `query`, with their cosines. */
  nearest(query: Float32Array, limit: number, allows?: (entry: Entry) => boolean): Hit<Entry>[] {
    const queryNorm = Math.sqrt(dot(query, query)) || 1
    const best = new Best<Entry>(limit, -1)
    for (const entry of this.size > EXACT_UP_TO ? this.pickBySign(query, allows) : this.vectors.keys()) {
      const { bytes, norm } = this.vectors.get(entry) as Stored
      if (bytes.length === query.length && (!allows || allows(entry)))
        best.offer(entry, dot(query, bytes) / (norm * queryNorm))
    }
    return best.hits()
  }

  private pickBySign(query: Float32Array, allows?: (entry: Entry) => boolean): Entry[] {
    const signs = signsOf(query)
    const picked = new Best<Entry>(PICKED_BY_SIGN, -query.length)
    this.vectors.forEach((stored, entry) => {
      if (!allows || allows(entry)) picked.offer(entry, -differingSigns(signs, stored.signs))
    })
    return picked.entries
  }
}
