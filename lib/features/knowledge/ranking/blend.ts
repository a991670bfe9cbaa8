import { Best, type Hit } from './best'
import { RUNNER_UP_FLOOR, type SearchIndex, withoutStragglers } from './search-index'
import type { Searchable } from './term-index'
import { cosine, type VectorIndex } from './vector-index'

export interface Evidence<Entry> {
  entry: Entry
  builtIn: number
  /** Absent until the entry has been embedded. */
  embedding: number | undefined
}

export interface Indexes<Entry extends Searchable> {
  words: SearchIndex<Entry>
  vectors: VectorIndex<Entry>
  /** The model's cosine between unrelated texts: near 0 for some models and 0.7 for others. It is scored as 0. */
  baseline: number
}

/** An embedding score that makes a query answerable though it shares no word with any entry. */
const EMBEDDING_FLOOR = 0.3

/** Both scores for every entry that either ranking puts near the top. */
export function gatherEvidence<Entry extends Searchable>(
  { words, vectors, baseline }: Indexes<Entry>,
  query: { text: string; vector: Float32Array },
  limit: number,
  allows?: (entry: Entry) => boolean,
): Evidence<Entry>[] {
  const also = vectors.nearest(query.vector, Math.max(12, 2 * limit), allows).map((hit) => hit.entry)
  return words.candidates(query.text, limit, { allows, also }).map(({ entry, score }) => {
    const vector = vectors.get(entry)
    // A server may put a model of another size behind the same name.
    const embedding =
      vector?.length === query.vector.length
        ? Math.max(0, (cosine(query.vector, vector) - baseline) / (1 - baseline))
        : undefined
    return { entry, builtIn: score, embedding }
  })
}

/** Ranks by a weighted mean, in which the embedding score has the share `blend`. */
export function rankBlended<Entry extends Searchable>(
  evidence: Evidence<Entry>[],
  blend: number,
  limit: number,
): Hit<Entry>[] {
  const best = new Best<Entry>(limit, RUNNER_UP_FLOOR)
  for (const { entry, builtIn, embedding = builtIn } of evidence)
    best.offer(entry, Math.round((builtIn + (embedding - builtIn) * blend) * 10_000) / 10_000)
  return withoutStragglers(best.hits())
}

/** The blended ranking, or nothing if the query passes neither ranking's relevance floor. */
export function searchBlended<Entry extends Searchable>(
  indexes: Indexes<Entry>,
  query: { text: string; vector: Float32Array },
  blend: number,
  limit: number,
  allows?: (entry: Entry) => boolean,
): Hit<Entry>[] {
  const evidence = gatherEvidence(indexes, query, limit, allows)
  const relevant =
    evidence.some(({ embedding = 0 }) => embedding >= EMBEDDING_FLOOR) ||
    indexes.words.search(query.text, 1, { allows }).length > 0
  return relevant ? rankBlended(evidence, blend, limit) : []
}
