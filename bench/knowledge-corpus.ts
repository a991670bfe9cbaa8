// Made-up entries, half English-like and half Chinese, whose words are as unevenly common as in real text.

export interface MadeEntry {
  question: string
  similar: string[]
  answer: string
  category: string
}

const VOCABULARY = 30_000
const SYLLABLES = [...'bcdfghlmnprstvw'].flatMap((first) =>
  ['a', 'e', 'i', 'o', 'u', 'an', 'er', 'on', 'st'].map((rest) => first + rest),
)

function seeded(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  return () => {
    state = (state + 0x6d2b79f5) | 0
    const mixed = Math.imul(state ^ (state >>> 15), state | 1)
    return (Math.imul(mixed ^ (mixed >>> 13), 0x85ebca6b) >>> 0) / 2 ** 32
  }
}

/** Zipf's law: the item of rank n is drawn about 1/n as often as the first. */
const draw = <Item>(items: readonly Item[], random: () => number): Item =>
  items[Math.floor(items.length ** random()) - 1] as Item

const spelling = seeded(-1)
const characters = Array.from({ length: 3500 }, (_, i) => String.fromCharCode(0x4e00 + i * 5))
const wordsOf = (parts: string[], length: (rank: number) => number): string[] =>
  Array.from({ length: VOCABULARY }, (_, rank) =>
    Array.from({ length: length(rank) }, () => parts[Math.floor(parts.length * spelling() ** 2)]).join(''),
  )
const languages = [
  { words: wordsOf(SYLLABLES, (rank) => (rank < 30 ? 1 : 2 + (rank % 2))), space: ' ' },
  { words: wordsOf(characters, (rank) => (rank < 30 ? 1 : 2)), space: '' },
] as const

/** Entry `n` is always the same. Its phrasings, and `query`, each hold most of its three subject words. */
export function makeEntry(n: number): MadeEntry & { query: string } {
  const random = seeded(n)
  const { words, space } = languages[n % 2 ? 1 : 0]
  const subject = Array.from({ length: 3 }, () => words[Math.floor(random() * VOCABULARY)] as string)
  const text = (fillers: number): string =>
    [...subject.filter(() => random() < 0.9), ...Array.from({ length: fillers }, () => draw(words, random))]
      .map((word) => ({ word, place: random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ word }) => word)
      .join(space)
  return {
    question: `${text(5)} ${n}`,
    similar: Array.from({ length: n % 5 }, () => text(6)),
    answer: text(15 + Math.floor(random() * 60)),
    category: `Category ${n % 20}`,
    query: text(6),
  }
}
