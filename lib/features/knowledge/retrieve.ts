import { findEmbedder } from '@/lib/features/models'
import { categoriesOf, narrow } from '@/lib/gate/caller'
import type { Context } from '@/lib/gate/context'
import type { CategoryIds } from '@/lib/gate/rights'
import { fail, isAppError } from '@/lib/shared/errors'
import { knowledgeMessages as m } from '@/lib/shared/messages/knowledge'
import { listNames, within } from './categories'
import { shortened } from './entry-vectors'
import type { Hit } from './ranking/best'
import { searchBlended } from './ranking/blend'
import { type Entry, type Replica, replicaAt } from './replica'
import type { FoundEntry } from './schema'
import { fold } from './text'

export interface Search {
  query: string
  limit: number
  /** Narrows what the caller may read, as an agent does. */
  categoryIds?: CategoryIds
  /** Narrows it further, to one category by name. */
  category?: string | undefined
}

export type Found = {
  items: FoundEntry[]
  degraded: boolean
}

const DEGRADED_LIMIT = 3
const EMBEDDING_TIMEOUT_MS = 5000

function scopeOf(ctx: Context, replica: Replica, { categoryIds = null, category: name }: Search): CategoryIds {
  const readable = narrow(categoriesOf(ctx.caller, 'read'), categoryIds)
  if (!name) return readable
  const categories = [...replica.categories].flatMap(([id, name]) => (within(readable, id) ? { id, name } : []))
  const match = categories.find((one) => one.name === name) ?? categories.find((one) => fold(one.name) === fold(name))
  return match ? [match.id] : fail('not_found', m.noSuchCategory, { name, names: listNames(ctx, categories) })
}

export function present(replica: Replica, { entry, score }: Hit<Entry>): FoundEntry {
  const { id, question, answer, categoryId } = entry
  const item = { id, question, answer, category: (categoryId && replica.categories.get(categoryId)) ?? null, score }
  return entry.sample ? { ...item, sample: true } : item
}

/** The one search behind search_knowledge, agents and the console. It finds only what this caller may read. */
export async function retrieve(ctx: Context, search: Search): Promise<Found> {
  const { query, limit } = search
  const replica = await replicaAt(ctx)
  const scope = scopeOf(ctx, replica, search)
  const allows = scope ? (entry: Entry): boolean => within(scope, entry.categoryId) : undefined
  const found = (hits: Hit<Entry>[]): Found => ({ items: hits.map((hit) => present(replica, hit)), degraded: false })

  const embedder = await findEmbedder(ctx)
  const tuning = embedder && replica.tunings.get(embedder.fingerprint)
  if (!embedder || tuning?.blend === 0 || replica.words.size === 0)
    return found(replica.words.search(query, limit, { allows }))

  const timeout = AbortSignal.timeout(EMBEDDING_TIMEOUT_MS)
  const [vector] = await embedder.embed([shortened(query)], timeout).catch((error: unknown) => {
    if (isAppError(error) || timeout.aborted) return []
    throw error
  })
  const { words } = replica
  if (!vector) {
    const { items } = found(words.search(query, Math.min(limit, DEGRADED_LIMIT), { allows }))
    return { items: items.map((item) => ({ ...item, score: null })), degraded: true }
  }
  // A model that was just chosen has no vectors yet.
  if (!tuning) return found(words.search(query, limit, { allows }))
  const indexes = { words, vectors: replica.vectors(embedder.fingerprint), baseline: tuning.baseline }
  return found(searchBlended(indexes, { text: query, vector }, tuning.blend, limit, allows))
}
