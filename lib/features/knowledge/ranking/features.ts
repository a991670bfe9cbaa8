import { Tally } from './tally'

/**
 * Text becomes a list of 32-bit feature hashes, without allocating a string. The two low bits of a hash are its kind.
 * A word in a spaced script and a character in an unspaced one are both tokens, so mixed text needs no special case.
 */
const WORD = 0
/** Three or four letters of a word, or two words in a row. */
const PIECE = 1
const CHARACTER = 2
const CHARACTER_PAIR = 3

const WEIGHTS = Float64Array.of(1.3, 1, 2.3, 1)

export const weightOf = (feature: number): number => WEIGHTS[feature & 3] as number
/** Answers are long, so they leave out word pieces and word pairs, which would triple the index. */
export const occursInAnswers = (feature: number): boolean => (feature & 3) !== PIECE
/** Gibberish shares letters and single characters with any text, but seldom a whole word or a pair of characters. */
export const isWordLike = (feature: number): boolean => (feature & 3) === WORD || (feature & 3) === CHARACTER_PAIR

const SEPARATOR = 1
const IGNORED = 2
const LETTER = 3
const DIGIT = 4
const UNSPACED = 5

function describe(code: number): number {
  const character = String.fromCodePoint(code)
  if (/['’\p{Cf}\p{sc=Inherited}]/u.test(character)) return IGNORED
  if (/\p{N}/u.test(character)) return (code << 3) | DIGIT
  if (!/[\p{L}\p{M}]/u.test(character)) return SEPARATOR
  if (/[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u.test(character))
    return (code << 3) | UNSPACED
  return ((character.normalize('NFD').codePointAt(0) ?? code) << 3) | LETTER
}

/** Each character's class in the low three bits and its unaccented form above them, filled in as characters are met. */
const descriptions = new Int32Array(0x10000)

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1)
  return mixed ^ (mixed >>> 15)
}
const tag = (hash: number, kind: number): number => (Math.imul(hash, 0x85ebca6b) & ~3) | kind

const [D, E, G, I, N, S, Y] = Array.from('deginsy', (letter) => letter.charCodeAt(0))
const EDGE = 32
const LONGEST_WORD = 40
const word = new Int32Array(LONGEST_WORD + 2).fill(EDGE)

/** Hashes the word less a common English ending, so that charge, charges, charged and charging meet. */
function stemHash(length: number): number {
  let end = length
  if (end > 3 && word[end] === S && word[end - 1] !== S) end--
  if (end > 5 && word[end] === G && word[end - 1] === N && word[end - 2] === I) end -= 3
  else if (end > 4 && word[end] === D && word[end - 1] === E && word[end - 2] !== E) end -= 2
  else if (end > 3 && word[end] === E) end--
  if (end > 3 && (word[end] === Y || word[end] === I)) end--
  else if (end > 3 && word[end] === word[end - 1] && (word[end] as number) > 0x60) end--
  let hash = 0x51ed27
  for (let i = 1; i <= end; i++) hash = mix(hash, word[i] as number)
  return hash
}

/** A reusable list of one text's distinct features, each with its count as its sum. */
export class Features extends Tally {
  /** Equal for texts that differ only in case, width, accents, spacing, punctuation or word endings. */
  whole = 0
  private previous = 0
  private previousUnspaced = false

  read(raw: string, field: 'question' | 'answer'): this {
    const text = raw.normalize('NFKC').toLowerCase()
    this.clear(text.length * 3)
    this.whole = this.previous = 0
    this.previousUnspaced = false
    const detailed = field === 'question'
    let letters = 0
    let wordClass = 0
    for (let i = 0; i < text.length; i++) {
      const code = text.codePointAt(i) as number
      if (code > 0xffff) i++
      else if (descriptions[code] === 0) descriptions[code] = describe(code)
      const description = code > 0xffff ? describe(code) : (descriptions[code] as number)
      const kind = description & 7
      if (kind === IGNORED) continue
      if (letters > 0 && (kind !== wordClass || letters === LONGEST_WORD)) {
        this.addWord(letters, detailed)
        letters = 0
      }
      if (kind === UNSPACED) this.addToken(mix(0x2c1b3c, description), true, detailed)
      else if (kind !== SEPARATOR) {
        word[++letters] = description >> 3
        wordClass = kind
      }
    }
    if (letters > 0) this.addWord(letters, detailed)
    this.whole = tag(mix(this.whole, 1), WORD)
    return this
  }

  private addToken(hash: number, unspaced: boolean, detailed: boolean): void {
    const characterPair = unspaced || this.previousUnspaced
    this.add(tag(hash, unspaced ? CHARACTER : WORD), 1)
    if (this.previous !== 0 && (detailed || characterPair))
      this.add(tag(mix(mix(this.previous, 7), hash), characterPair ? CHARACTER_PAIR : PIECE), 1)
    this.previous = hash
    this.previousUnspaced = unspaced
    this.whole = mix(mix(this.whole, 3), hash)
  }

  private addWord(letters: number, detailed: boolean): void {
    this.addToken(stemHash(letters), false, detailed)
    if (!detailed) return
    word[letters + 1] = EDGE
    for (let i = 0; i < letters; i++) {
      const three = mix(mix(mix(0x7f4a7c, word[i] as number), word[i + 1] as number), word[i + 2] as number)
      this.add(tag(three, PIECE), 1)
      if (i + 1 < letters) this.add(tag(mix(three, word[i + 3] as number), PIECE), 1)
    }
  }
}
