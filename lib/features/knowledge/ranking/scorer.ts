import { Features, weightOf } from './features'
import { Tally } from './tally'
import { CENTROID_FEATURES, phrasingsOf, type Searchable, square, type TermIndex } from './term-index'
import { IN_QUESTIONS } from './vocabulary'

/** An entry's phrasings as term lists, with the norms that the present term frequencies give them. */
interface Vectors {
  terms: Int32Array
  ends: number[]
  norms: number[]
  centroidNorm: number
}

const RARITY_POWER = 0.8
const NEAREST_PHRASING_SHARE = 0.05
const AGREEMENT_DISCOUNT = 0.25
/** 10 MB, which holds the phrasings of about 10,000 entries. */
const KEPT_TERMS = 2_500_000

const features = new Features()
const centroid = new Tally()

/** Exact TF-IDF cosines for one state of an index. It works each weight and norm out on first use, and a change discards it. */
export class Scorer<Entry extends Searchable> {
  private readonly rarities: Float64Array
  private readonly vectors = new Map<Entry, Vectors>()
  private keptTerms = 0

  constructor(private readonly index: TermIndex<Entry>) {
    this.rarities = new Float64Array(index.population + 1)
  }

  rarity(term: number): number {
    const count = this.index.vocabulary.get(term, IN_QUESTIONS)
    this.rarities[count] ||= (Math.log((this.index.population + 1) / (count + 1)) + 1) ** RARITY_POWER
    return this.rarities[count]
  }

  /**
   * How like the entry's phrasings a query is, from 0 to 1. `products` holds, for each term of the query, the square of
   * its weight. The centroid judges loose matches best; the nearest phrasing
   * takes over as the match gets close, so that a word-for-word question scores 1.
   */
  similarity(entry: Entry, products: Float32Array, queryNorm: number): number {
    const { terms, ends, norms, centroidNorm } = this.vectors.get(entry) ?? this.weigh(entry)
    let total = 0
    let nearest = 0
    for (let phrasing = 0, i = 0; phrasing < ends.length; phrasing++) {
      const end = ends[phrasing] as number
      let product = 0
      // In pairs, since each addition otherwise waits for the one before it.
      for (; i + 1 < end; i += 2)
        product += (products[terms[i] as number] as number) + (products[terms[i + 1] as number] as number)
      if (i < end) product += products[terms[i++] as number] as number
      const cosine = product / (queryNorm * (norms[phrasing] as number))
      total += cosine
      if (cosine > nearest) nearest = cosine
    }
    if (total === 0) return 0
    const central = total / centroidNorm
    const share = NEAREST_PHRASING_SHARE + (1 - NEAREST_PHRASING_SHARE) * nearest * nearest
    return Math.min(1, central + (nearest - central) * share)
  }

  private weigh(entry: Entry): Vectors {
    const { vocabulary } = this.index
    centroid.clear(CENTROID_FEATURES)
    const terms: number[] = []
    const ends: number[] = []
    const norms: number[] = []
    for (const text of phrasingsOf(entry)) {
      const { hashes, length } = features.read(text, 'question')
      if (length === 0) continue
      const start = terms.length
      for (let i = 0; i < length; i++) terms.push(vocabulary.find(hashes[i] as number))
      let squares = 0
      for (let i = 0; i < length; i++)
        squares += square(weightOf(hashes[i] as number) * this.rarity(terms[start + i] as number))
      const norm = Math.sqrt(squares)
      for (let i = 0; i < length; i++) {
        const feature = hashes[i] as number
        centroid.add(feature, (weightOf(feature) * this.rarity(terms[start + i] as number)) / norm)
      }
      ends.push(terms.length)
      norms.push(norm)
    }
    const squares = centroid.squares()

    this.keptTerms += terms.length
    if (this.keptTerms > KEPT_TERMS) {
      this.vectors.clear()
      this.keptTerms = terms.length
    }
    // Phrasings that agree make a centroid that draws in loose matches, at the cost of entries whose phrasings vary.
    const agreement = (squares / ends.length) ** AGREEMENT_DISCOUNT
    const vectors = { terms: new Int32Array(terms), ends, norms, centroidNorm: Math.sqrt(squares) * agreement }
    this.vectors.set(entry, vectors)
    return vectors
  }
}
