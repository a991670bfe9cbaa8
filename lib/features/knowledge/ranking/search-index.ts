import { Best, type Hit } from './best'
import { Features, isWordLike, occursInAnswers, weightOf } from './features'
import { withRoom } from './postings'
import { Scorer } from './scorer'
import {
  ANSWER_LIST,
  FULL,
  IN_ENTRIES,
  IN_QUESTIONS,
  QUESTION_LIST,
  ROW,
  type Searchable,
  square,
  TermIndex,
} from './term-index'

export interface SearchOptions<Entry> {
  allows?: (entry: Entry) => boolean
  /** Compares questions with questions only, as when looking for duplicates. */
  ignoreAnswers?: boolean
  /** Entries to score even if they share little with the query. */
  also?: readonly Entry[]
}

/** The first pass is rough, so it keeps more than was asked for, and more still where many entries compete. */
const shortlistLength = (limit: number, size: number): number => Math.max(12, 2 * limit) + Math.min(48, size >> 7)
/** A search finds nothing unless its best score reaches this; twice this if no whole word of the query is known. */
const FLOOR = 0.1
/** Runners-up may score lower: once the query is known to make sense, the right answer is often among them. */
export const RUNNER_UP_FLOOR = 0.04
/** Bounds the time that a long query can hold the thread. Its commonest terms are left to the exact pass. */
const MOST_POSTINGS = 1_000_000
const BM25_K1 = 2.5
const BM25_B = 0.75
/** A word that no entry has is more often the asker's padding than the point of the question. */
const UNKNOWN_WORD_WEIGHT = 0.5

// Searches are synchronous, so all indexes share their scratch space.
const features = new Features()
let terms = new Int32Array(0)
let products = new Float32Array(0)
let questionTotals = new Float32Array(0)
let answerTotals = new Float32Array(0)

/** The square of a score. Either kind of evidence suffices, the stronger one leads, and a stray word in an answer adds little. */
const combined = (question: number, answer: number): number =>
  square(question) + (1 - square(question)) * square(answer) * Math.sqrt(answer)

/**
 * The built-in ranking. One pass over the postings picks candidates by their questions (a cosine) and answers (the share
 * of the query that they cover, by BM25); an exact pass then scores those from 0 to 1.
 */
export class SearchIndex<Entry extends Searchable> {
  private readonly index = new TermIndex<Entry>()
  private scorer: Scorer<Entry> | undefined

  get size(): number {
    return this.index.slots.size
  }

  /** Slots of removed and replaced entries, whose postings still take room. */
  get wasted(): number {
    return this.index.entries.length - this.size
  }

  get(id: string): Entry | undefined {
    return this.index.entries[this.index.slots.get(id) ?? -1]
  }

  all(): Entry[] {
    return this.index.entries.filter((entry) => entry !== undefined)
  }

  set(entry: Entry): void {
    this.delete(entry.id)
    this.index.add(entry)
  }

  delete(id: string): void {
    this.index.remove(id)
    this.scorer = undefined
  }

  /** The best entries that pass the relevance floor. */
  search(query: string, limit: number, options: SearchOptions<Entry> = {}): Hit<Entry>[] {
    const hits = this.rank(query, limit, new Best(limit, RUNNER_UP_FLOOR), options)
    const top = hits[0]?.score ?? 0
    return top >= 2 * FLOOR || (top >= FLOOR && this.knowsAWordOfQuery()) ? hits : []
  }

  /** Every candidate for the best `limit`, with its score however low. */
  candidates(query: string, limit: number, options: SearchOptions<Entry> = {}): Hit<Entry>[] {
    return this.rank(query, limit, new Best(Number.POSITIVE_INFINITY, 0), options)
  }

  private knowsAWordOfQuery(): boolean {
    const { stats, everydayTerms } = this.index
    const known = (term: number): boolean => term >= everydayTerms && (stats[term * ROW + IN_ENTRIES] as number) > 0
    return features.hashes
      .subarray(0, features.length)
      .some((feature, i) => isWordLike(feature) && known(terms[i] as number))
  }

  private rank(
    query: string,
    limit: number,
    best: Best<Entry>,
    { allows, ignoreAnswers, also }: SearchOptions<Entry>,
  ): Hit<Entry>[] {
    const { vocabulary, entries, slots } = this.index
    const { hashes, length } = features.read(query, 'question')
    if (length === 0 || this.size === 0) return []
    this.scorer ??= new Scorer(this.index)
    terms = withRoom(terms, length)
    products = withRoom(products, vocabulary.size)
    questionTotals = withRoom(questionTotals, entries.length).fill(0, 0, entries.length)
    answerTotals = withRoom(answerTotals, entries.length).fill(0, 0, entries.length)

    let squares = 0
    for (let i = 0; i < length; i++) {
      const term = vocabulary.find(hashes[i] as number)
      terms[i] = term
      products[term] = square(weightOf(hashes[i] as number) * this.scorer.rarity(term))
      squares += products[term] as number
    }
    const norm = Math.sqrt(squares)
    const questionScale = this.addQuestionTotals(this.scorer)
    const answerScale = ignoreAnswers ? 0 : this.addAnswerTotals()

    const shortlist = new Best<Entry>(shortlistLength(limit, this.size), square(RUNNER_UP_FLOOR / 2))
    for (let slot = 0; slot < entries.length; slot++) {
      const question = Math.min(1, (questionTotals[slot] as number) * questionScale)
      const answer = (answerTotals[slot] as number) * answerScale
      if (square(question) + square(answer) < shortlist.threshold) continue
      const entry = entries[slot]
      if (entry && (!allows || allows(entry))) shortlist.offer(entry, combined(question, answer))
    }

    for (let i = 0; i < length; i++) products[terms[i] as number] = (products[terms[i] as number] as number) / norm
    for (const entry of also ? new Set([...shortlist.entries, ...also]) : shortlist.entries) {
      const answer = (answerTotals[slots.get(entry.id) as number] as number) * answerScale
      const score = Math.sqrt(combined(this.scorer.similarity(entry, products), answer))
      best.offer(entry, Math.round(score * 10_000) / 10_000)
    }
    for (let i = 0; i < length; i++) products[terms[i] as number] = 0
    return best.hits()
  }

  /** Returns the factor that turns a total into a rough cosine. Postings carry no rarity, so the query carries more of it. */
  private addQuestionTotals(scorer: Scorer<Entry>): number {
    const { postings, stats, vocabulary } = this.index
    const commonest = this.commonestAffordable()
    let squares = 0
    for (let i = 0; i < features.length; i++) {
      const term = terms[i] as number
      const rarity = scorer.rarity(term)
      const weight = weightOf(features.hashes[i] as number) * rarity * Math.sqrt(rarity)
      squares += square(weight)
      if ((stats[term * ROW + IN_QUESTIONS] as number) <= commonest)
        postings.addScaled(stats[term * ROW + QUESTION_LIST] as number, weight, questionTotals)
    }
    const norm = Math.sqrt(squares)
    postings.addScaled(stats[vocabulary.find(features.whole) * ROW + QUESTION_LIST] as number, norm, questionTotals)
    return 1 / (FULL * norm)
  }

  /** The most entries that a term may be in for its postings to be read. */
  private commonestAffordable(): number {
    if (this.size * features.length <= MOST_POSTINGS) return Number.POSITIVE_INFINITY
    const counts = terms.slice(0, features.length).map((term) => this.index.stats[term * ROW + IN_QUESTIONS] as number)
    let total = 0
    for (const count of counts.sort()) {
      total += count
      if (total > MOST_POSTINGS) return count
    }
    return Number.POSITIVE_INFINITY
  }

  /** Returns the factor that turns a total into the share of the query that an answer covers. */
  private addAnswerTotals(): number {
    const { postings, stats, answerLengths, totalAnswerLength } = this.index
    const perLength = (BM25_K1 * BM25_B * this.size) / Math.max(1, totalAnswerLength)
    let total = 0
    for (let i = 0; i < features.length; i++) {
      if (!occursInAnswers(features.hashes[i] as number)) continue
      const row = (terms[i] as number) * ROW
      const count = stats[row + IN_ENTRIES] as number
      const weight = Math.log((this.index.population + 1) / (count + 0.5))
      total += count > 0 ? weight : weight * UNKNOWN_WORD_WEIGHT
      const list = stats[row + ANSWER_LIST] as number
      postings.addSaturated(list, weight, answerTotals, answerLengths, BM25_K1 * (1 - BM25_B), perLength)
    }
    return 1 / total
  }
}
