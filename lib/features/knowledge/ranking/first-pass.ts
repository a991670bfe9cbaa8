// Rough scores for every entry at once, from the postings of a query's terms.
import { type Features, occursInAnswers, weightOf } from './features'
import type { Scorer } from './scorer'
import { FULL, type Searchable, square, type TermIndex } from './term-index'
import { ANSWER_LIST, IN_ENTRIES, IN_QUESTIONS, QUESTION_LIST } from './vocabulary'

export interface Query {
  features: Features
  /** The term of each feature. */
  terms: number[]
}

/** Bounds the time that a query can hold the thread, in each field. Beyond it the commonest terms are passed over. */
const MOST_POSTINGS = 300_000
const BM25_K1 = 2.5
const BM25_B = 0.75
/** A word that no entry has is more often the asker's padding than the point of the question. */
const UNKNOWN_WORD_WEIGHT = 0.5

/** The most entries that one of these terms may be in for its postings to be read. */
function commonestAffordable(index: TermIndex<Searchable>, terms: number[], column: number): number {
  if (index.population * terms.length <= MOST_POSTINGS) return index.population
  let total = 0
  for (const count of Int32Array.from(terms, (term) => index.vocabulary.get(term, column)).sort()) {
    total += count
    if (total > MOST_POSTINGS) return count
  }
  return index.population
}

/** Returns the factor that turns a total into a rough cosine. Postings carry no rarity, so the query carries more of it. */
export function addQuestionTotals(
  index: TermIndex<Searchable>,
  scorer: Scorer<Searchable>,
  { features, terms }: Query,
  totals: Float32Array,
): number {
  const { postings, vocabulary } = index
  const commonest = commonestAffordable(index, terms, IN_QUESTIONS)
  let squares = 0
  for (let i = 0; i < terms.length; i++) {
    const term = terms[i] as number
    const rarity = scorer.rarity(term)
    const weight = weightOf(features.hashes[i] as number) * rarity * Math.sqrt(rarity)
    squares += square(weight)
    if (vocabulary.get(term, IN_QUESTIONS) <= commonest)
      postings.addScaled(vocabulary.get(term, QUESTION_LIST), weight, totals)
  }
  const norm = Math.sqrt(squares)
  postings.addScaled(vocabulary.get(vocabulary.find(features.whole), QUESTION_LIST), norm, totals)
  return 1 / (FULL * norm)
}

/** Returns the factor that turns a total into the share of the query that an answer covers. */
export function addAnswerTotals(index: TermIndex<Searchable>, query: Query, totals: Float32Array): number {
  const { postings, vocabulary, answerLengths } = index
  const terms = query.terms.filter((_, i) => occursInAnswers(query.features.hashes[i] as number))
  const commonest = commonestAffordable(index, terms, IN_ENTRIES)
  const perLength = (BM25_K1 * BM25_B * index.slots.size) / Math.max(1, index.totalAnswerLength)
  let total = 0
  for (const term of terms) {
    const count = vocabulary.get(term, IN_ENTRIES)
    if (count > commonest) continue
    const weight = Math.log((index.population + 1) / (count + 0.5))
    total += count > 0 ? weight : weight * UNKNOWN_WORD_WEIGHT
    postings.addSaturated(
      vocabulary.get(term, ANSWER_LIST),
      weight,
      totals,
      answerLengths,
      BM25_K1 * (1 - BM25_B),
      perLength,
    )
  }
  return 1 / total
}
