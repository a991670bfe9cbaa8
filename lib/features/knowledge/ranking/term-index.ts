import { Features, weightOf } from './features'
import { Postings } from './postings'
import { Tally } from './tally'
import { ANSWER_LIST, IN_ENTRIES, IN_QUESTIONS, QUESTION_LIST, Vocabulary } from './vocabulary'

export interface Searchable {
  readonly id: string
  readonly question: string
  readonly similar: readonly string[]
  readonly answer: string
}

/** The largest value that a posting holds. */
export const FULL = 255

/** What the phrasings of a usual entry have between them. */
export const CENTROID_FEATURES = 500

export const phrasingsOf = (entry: Searchable): string[] => [entry.question, ...entry.similar]
export const square = (value: number): number => value * value

/**
 * Twenty entries cannot show that "is the" says little, so every index also counts this many imaginary entries made of
 * such words. Real frequencies outweigh them as it grows.
 */
const IMAGINED_ENTRIES = 10
const EVERYDAY_WORDS = `what is the, what are the, how do i, how can i, can you, do you, is there a, is it, i want to, i need to,
  of the, in the, on the, for the, to the, my, me, we, your, an, and, or, does, was, be, this, that, with, please,
  请问, 怎么, 如何, 什么, 可以, 一下, 的, 了, 吗, 呢, 啊, 我, 你, 是, 有`

const features = new Features()
const centroid = new Tally()

/**
 * An inverted index that takes single changes. Nothing stored for one entry depends on another, so the ranking is the
 * same whatever the order of changes. A removed entry leaves an empty slot, which searches skip.
 */
export class TermIndex<Entry extends Searchable> {
  readonly vocabulary = new Vocabulary()
  readonly postings = new Postings()
  readonly entries: (Entry | undefined)[] = []
  readonly slots = new Map<string, number>()
  readonly answerLengths: number[] = []
  totalAnswerLength = 0
  /** Terms below this number are the everyday words. */
  readonly everydayTerms: number

  constructor() {
    const { hashes, length } = features.read(EVERYDAY_WORDS, 'question')
    for (const feature of hashes.subarray(0, length)) {
      const term = this.vocabulary.add(feature)
      for (const count of [IN_QUESTIONS, IN_ENTRIES]) this.vocabulary.set(term, count, IMAGINED_ENTRIES)
    }
    this.everydayTerms = this.vocabulary.size
  }

  /** The number of entries that term frequencies are out of. */
  get population(): number {
    return this.slots.size + IMAGINED_ENTRIES
  }

  add(entry: Entry): void {
    const slot = this.entries.push(entry) - 1
    this.slots.set(entry.id, slot)
    this.account(entry, slot, 1)
  }

  remove(id: string): void {
    const slot = this.slots.get(id)
    if (slot === undefined) return
    this.account(this.entries[slot] as Entry, slot, -1)
    this.entries[slot] = undefined
    this.slots.delete(id)
  }

  private post(term: number, list: number, slot: number, value: number): void {
    this.vocabulary.set(term, list, this.postings.append(this.vocabulary.get(term, list), slot, value))
  }

  /** Counts an entry's terms in (and posts them) or out. Question postings hold the centroid of its phrasings. */
  private account(entry: Entry, slot: number, sign: 1 | -1): void {
    const { vocabulary } = this
    centroid.clear(CENTROID_FEATURES)
    for (const text of phrasingsOf(entry)) {
      const { hashes, length, whole } = features.read(text, 'question')
      let squares = 0
      for (let i = 0; i < length; i++) squares += square(weightOf(hashes[i] as number))
      const norm = Math.sqrt(squares)
      for (let i = 0; i < length; i++) centroid.add(hashes[i] as number, weightOf(hashes[i] as number) / norm)
      // A word-for-word match must become a candidate even when many other phrasings dilute it.
      if (sign > 0 && length > 0) this.post(vocabulary.add(whole), QUESTION_LIST, slot, FULL)
    }
    const scale = FULL / Math.sqrt(centroid.squares())
    for (let i = 0; i < centroid.length; i++) {
      const term = vocabulary.add(centroid.hashes[i] as number)
      if (sign > 0) this.post(term, QUESTION_LIST, slot, Math.max(1, Math.round((centroid.sums[i] as number) * scale)))
      vocabulary.increase(term, IN_QUESTIONS, sign)
      vocabulary.increase(term, IN_ENTRIES, sign)
    }

    const { hashes, sums: counts, length } = features.read(entry.answer, 'answer')
    let answerLength = 0
    for (let i = 0; i < length; i++) {
      const term = vocabulary.add(hashes[i] as number)
      answerLength += counts[i] as number
      if (sign > 0) this.post(term, ANSWER_LIST, slot, Math.min(FULL, counts[i] as number))
      if (!centroid.has(hashes[i] as number)) vocabulary.increase(term, IN_ENTRIES, sign)
    }
    this.answerLengths[slot] = answerLength
    this.totalAnswerLength += sign * answerLength
  }
}
