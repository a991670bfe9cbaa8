import { Best, type Hit } from './best'
import { Features, isWordLike, weightOf } from './features'
import { addAnswerTotals, addQuestionTotals } from './first-pass'
import { Scorer } from './scorer'
import { Scratch } from './scratch'
import { type Searchable, square, TermIndex } from './term-index'
import { IN_ENTRIES } from './vocabulary'

export interface SearchOptions<Entry> {
  allows?: (entry: Entry) => boolean
  /** Compares questions with questions only, as when looking for duplicates. */
  ignoreAnswers?: boolean
  /** Entries to score even if they share little with the query. */
  also?: readonly Entry[]
}

/** The first pass is rough, so it keeps more than was asked for, and more still where many entries compete. */
const shortlistLength = (limit: number, size: number): number => Math.max(12, 2 * limit) + Math.min(20, size >> 9)
/** A search finds nothing unless its best score reaches this; twice this if no whole word of the query is known. */
const FLOOR = 0.1
/** Runners-up may score lower: once the query is known to make sense, the right answer is often among them. */
export const RUNNER_UP_FLOOR = 0.04

/** Far behind a good match, a hit is only noise for the reader. */
export const withoutStragglers = <Entry>(hits: Hit<Entry>[]): Hit<Entry>[] =>
  hits.filter(({ score }) => score >= (hits[0]?.score ?? 0) / 4)

const features = new Features()
const [queryProducts, questionScratch, answerScratch] = [new Scratch(), new Scratch(), new Scratch()]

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
    return top >= 2 * FLOOR || (top >= FLOOR && this.knowsAWordOfQuery()) ? withoutStragglers(hits) : []
  }

  /** Every candidate for the best `limit`, with its score however low. */
  candidates(query: string, limit: number, options: SearchOptions<Entry> = {}): Hit<Entry>[] {
    return this.rank(query, limit, new Best(Number.POSITIVE_INFINITY, 0), options)
  }

  private knowsAWordOfQuery(): boolean {
    const { vocabulary, everydayTerms } = this.index
    return features.hashes.subarray(0, features.length).some((feature) => {
      const term = vocabulary.find(feature)
      return isWordLike(feature) && term >= everydayTerms && vocabulary.get(term, IN_ENTRIES) > 0
    })
  }

  private rank(
    text: string,
    limit: number,
    best: Best<Entry>,
    { allows, ignoreAnswers, also }: SearchOptions<Entry>,
  ): Hit<Entry>[] {
    const { index } = this
    const { vocabulary, entries, slots } = index
    const { hashes, length } = features.read(text, 'question')
    if (length === 0 || this.size === 0) return []
    this.scorer ??= new Scorer(index)
    const { scorer } = this
    const terms: number[] = []
    for (let i = 0; i < length; i++) terms.push(vocabulary.find(hashes[i] as number))

    const questionTotals = questionScratch.ofLength(entries.length)
    const answerTotals = answerScratch.ofLength(entries.length)
    const products = queryProducts.ofLength(vocabulary.size)
    try {
      const questionScale = addQuestionTotals(index, scorer, { features, terms }, questionTotals)
      const answerScale = ignoreAnswers ? 0 : addAnswerTotals(index, { features, terms }, answerTotals)
      const shortlist = new Best<Entry>(shortlistLength(limit, this.size), square(RUNNER_UP_FLOOR / 2))
      for (let slot = 0; slot < entries.length; slot++) {
        const question = (questionTotals[slot] as number) * questionScale
        const answer = (answerTotals[slot] as number) * answerScale
        if (square(question) + square(answer) < shortlist.threshold) continue
        const entry = entries[slot]
        if (entry && (!allows || allows(entry))) shortlist.offer(entry, combined(Math.min(1, question), answer))
      }

      let squares = 0
      for (let i = 0; i < length; i++) {
        const product = square(weightOf(hashes[i] as number) * scorer.rarity(terms[i] as number))
        products[terms[i] as number] = product
        squares += product
      }
      for (const entry of also ? new Set([...shortlist.entries, ...also]) : shortlist.entries) {
        const slot = slots.get(entry.id)
        // Vectors outlive the switch from sample entries to real ones.
        if (slot === undefined) continue
        const question = scorer.similarity(entry, products, Math.sqrt(squares))
        const score = Math.sqrt(combined(question, (answerTotals[slot] as number) * answerScale))
        best.offer(entry, Math.round(score * 10_000) / 10_000)
      }
      return best.hits()
    } finally {
      for (const term of terms) products[term] = 0
      questionTotals.fill(0, 0, entries.length)
      answerTotals.fill(0, 0, entries.length)
    }
  }
}
