const MAX_TERM_CHARS = 40
const MIN_PREFIX_CHARS = 3
const MAX_QUERY_TERMS = 32
/** PostgreSQL refuses a tsvector over 1 MB. */
const MAX_INDEX_BYTES = 900_000

const UNSPACED = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}'
const RUNS = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}]){1,1000}`, 'gu')
const HUMP = /(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/

export interface QueryTerm {
  term: string
  prefix: boolean
}

const runsOf = (text: string): Iterable<RegExpMatchArray> => text.normalize('NFKC').matchAll(RUNS)
const pairsOf = (letters: string[]): string[] => letters.slice(1).map((letter, index) => letters[index] + letter)
const wordTerm = (word: string): string =>
  (word.length > MAX_TERM_CHARS ? [...word].slice(0, MAX_TERM_CHARS).join('') : word).toLowerCase()

/**
 * The distinct terms of a text. Both databases are given these ready-made, so they find the same things.
 * Chinese has no spaces, so each character and each pair of neighbours is a term. `camelCase` also gives its parts.
 */
export function indexTerms(text: string): string[] {
  const terms = new Set<string>()
  let bytes = 0
  const add = (term: string): void => {
    if (bytes > MAX_INDEX_BYTES || terms.has(term)) return
    terms.add(term)
    bytes += Buffer.byteLength(term) + 4
  }
  for (const [run, unspaced] of runsOf(text)) {
    if (unspaced) {
      const letters = [...run]
      letters.forEach(add)
      pairsOf(letters).forEach(add)
    } else {
      const term = wordTerm(run)
      add(term)
      if (term !== run) for (const part of run.split(HUMP)) add(wordTerm(part))
    }
    if (bytes > MAX_INDEX_BYTES) break
  }
  return [...terms]
}

/** A text matches when it has every one of these. Punctuation only separates: there are no operators. */
export function queryTerms(query: string): QueryTerm[] {
  return [...runsOf(query)]
    .flatMap(([run, unspaced]): QueryTerm[] => {
      if (!unspaced) return [{ term: wordTerm(run), prefix: run.length >= MIN_PREFIX_CHARS }]
      const letters = [...run]
      return (letters.length > 1 ? pairsOf(letters) : letters).map((term) => ({ term, prefix: false }))
    })
    .slice(0, MAX_QUERY_TERMS)
}

/** The index's rule, for the few texts that are held in memory. */
export const hasTerm = (terms: readonly string[], { term, prefix }: QueryTerm): boolean =>
  prefix ? terms.some((candidate) => candidate.startsWith(term)) : terms.includes(term)

/** One line of the text, around the first place where the query's longest term occurs. */
export function snippet(text: string, query: readonly QueryTerm[], length = 200): string {
  const longest = query.reduce((best, { term }) => (term.length > best.length ? term : best), '')
  // Terms hold only letters and digits, so they are safe as a pattern.
  const start = Math.max(0, text.search(new RegExp(longest, 'i')) - length / 4)
  const line = text
    .slice(start, start + length)
    .toWellFormed()
    .replace(/\s+/g, ' ')
    .trim()
  return `${start > 0 ? '…' : ''}${line}${start + length < text.length ? '…' : ''}`
}
