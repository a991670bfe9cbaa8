import { categoriesOf, narrow } from '@/lib/gate/caller'
import type { Context } from '@/lib/gate/context'
import type { CategoryIds } from '@/lib/gate/rights'
import { fail } from '@/lib/shared/errors'
import { knowledgeMessages as m } from '@/lib/shared/messages/knowledge'
import { listNames, within } from './categories'
import type { Hit } from './ranking/best'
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

export interface Found {
  items: FoundEntry[]
  degraded: boolean
}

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

  return found(replica.words.search(query, limit, { allows }))
}
