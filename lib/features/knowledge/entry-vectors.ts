import type { Embedder } from '@/lib/features/models'
import { phrasingsOf, type Searchable } from './ranking/term-index'
import { cosine, packMean } from './ranking/vector-index'
import type { Entry, Replica } from './replica'

/** Some common embedding models refuse a text of over 512 tokens. */
const CHARACTERS_PER_TEXT = 480
const PHRASINGS_PER_ENTRY = 9

const unrelatedTexts = [
  'How do I renew a passport?',
  'Why does bread rise in the oven?',
  'Which planet has the most moons?',
  'My bicycle chain keeps slipping',
  '钢琴多久需要调一次音？',
  '这场足球比赛几点开始？',
  '阳台上适合种什么花？',
  '感冒了应该注意些什么？',
]

export const shortened = (text: string): string => text.slice(0, CHARACTERS_PER_TEXT).toWellFormed()

/** An entry's vector is the mean of these texts' embeddings. */
export const textsToEmbed = (entry: Searchable): string[] => [
  ...phrasingsOf(entry).slice(0, PHRASINGS_PER_ENTRY),
  `${entry.question}\n${entry.answer}`,
]

export async function embedTexts(
  embedder: Embedder,
  texts: readonly string[],
  signal?: AbortSignal,
): Promise<Map<string, Float32Array>> {
  const distinct = [...new Set(texts)]
  const vectors = await embedder.embed(distinct.map(shortened), signal)
  return new Map(vectors.map((vector, i) => [distinct[i] as string, vector]))
}

export const vectorOf = (entry: Searchable, embedded: ReadonlyMap<string, Float32Array>): Int8Array =>
  packMean(textsToEmbed(entry).map((text) => embedded.get(text) as Float32Array))

export function waitingEntries(replica: Replica, { fingerprint }: Embedder): Entry[] {
  const vectors = replica.vectors(fingerprint)
  return replica.words.all().filter((entry) => !vectors.get(entry))
}

/** The model's mean cosine between texts that have nothing in common. */
export async function measureBaseline(embedder: Embedder, signal: AbortSignal): Promise<number> {
  const vectors = await embedder.embed(unrelatedTexts, signal)
  const cosines = vectors.flatMap((a, i) => vectors.slice(0, i).map((b) => cosine(a, b)))
  return Math.min(0.99, cosines.reduce((total, value) => total + value) / cosines.length)
}
