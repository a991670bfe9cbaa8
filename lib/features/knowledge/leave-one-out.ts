import { vectorOf } from './entry-vectors'
import { forEachPaced } from './pace'
import { type Evidence, gatherEvidence, rankBlended } from './ranking/blend'
import { SearchIndex } from './ranking/search-index'
import { VectorIndex } from './ranking/vector-index'
import type { Entry } from './replica'
import type { Accuracy, Measurement } from './schema'

export const ROUNDS = 5
const RESULTS = 5
/** From the middle outward, so that a tie keeps some of both rankings. */
const BLENDS = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9, 0, 1]

export interface Embeddings {
  baseline: number
  stored: VectorIndex<Entry>
  /** For every text of the tested entries. */
  byText: ReadonlyMap<string, Float32Array>
}

/** Where each question's own entry came, from 0, or -1 if it was not among the results. */
type Places = number[]

const share = (places: Places, worth: (place: number) => number): number =>
  places.reduce((total, place) => total + (place < 0 ? 0 : worth(place)), 0) / places.length

const accuracyOf = (places: Places): Accuracy => ({
  top1: share(places, (place) => Number(place === 0)),
  top5: share(places, () => 1),
})
const reciprocalRank = (places: Places): number => share(places, (place) => 1 / (place + 1))

/**
 * In each round every tested entry gives up one similar question, which is then asked of a private index that does not
 * hold it. `rivals` compete for the places.
 */
export async function leaveOneOut(
  tested: Entry[],
  rivals: Entry[],
  embeddings?: Embeddings,
): Promise<Omit<Measurement, 'at'>> {
  const words = new SearchIndex<Entry>()
  const vectors = new VectorIndex<Entry>()
  await forEachPaced(rivals, (entry) => {
    words.set(entry)
    const vector = embeddings?.stored.get(entry)
    if (vector) vectors.set(entry, vector)
  })

  const builtIn: Places = []
  const trials: { id: string; evidence: Evidence<Entry>[] }[] = []
  for (let round = 0; round < ROUNDS; round++) {
    await forEachPaced(tested, (entry) => {
      const previous = words.get(entry.id)
      if (previous) vectors.delete(previous)
      const lessOne = { ...entry, similar: entry.similar.toSpliced(round, 1) }
      words.set(lessOne)
      if (embeddings) vectors.set(lessOne, vectorOf(lessOne, embeddings.byText))
    })
    await forEachPaced(tested, ({ id, similar: { [round]: text } }) => {
      if (text === undefined) return
      builtIn.push(words.search(text, RESULTS).findIndex((hit) => hit.entry.id === id))
      const vector = embeddings?.byText.get(text)
      if (!embeddings || !vector) return
      trials.push({
        id,
        evidence: gatherEvidence({ words, vectors, baseline: embeddings.baseline }, { text, vector }, RESULTS),
      })
    })
  }
  const measured = { questions: builtIn.length, builtIn: accuracyOf(builtIn) }
  if (!embeddings) return measured

  const placesAt = (blend: number): Places =>
    trials.map(({ id, evidence }) => rankBlended(evidence, blend, RESULTS).findIndex((hit) => hit.entry.id === id))
  let best = { blend: 0, places: [-1], worth: -1 }
  await forEachPaced(BLENDS, (blend) => {
    const places = blend === 0 ? builtIn : placesAt(blend)
    const worth = reciprocalRank(places)
    if (worth > best.worth) best = { blend, places, worth }
  })
  return { ...measured, embedding: accuracyOf(placesAt(1)), blended: accuracyOf(best.places), blend: best.blend }
}
