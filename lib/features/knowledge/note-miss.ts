import { companyDb, sql } from '@/lib/core/db'
import type { Job } from '@/lib/core/jobs'
import { maskSecrets } from '@/lib/core/mask'
import { singleton } from '@/lib/core/singleton'
import { cleanText } from '@/lib/core/tables'
import type { Gate } from '@/lib/gate/gate'
import type { Found } from './retrieve'
import { WEAK_SCORE } from './schema'
import { keyOf } from './text'

const BUFFERED_QUERIES = 200
const KEPT_QUERIES = 2000

/** By company, then query. A crash loses a few seconds of these hints; the call records keep every query. */
const buffered = singleton('missed-queries', () => new Map<string, Map<string, number>>())

/** Remembers a query that found nothing convincing, without making the search wait for a write. */
export function noteIfMissed(companyId: string, query: string, { items: [best] }: Found): void {
  if (best && (best.score ?? 1) >= WEAK_SCORE) return
  const queries = buffered.getOrInsertComputed(companyId, () => new Map())
  const times = queries.get(query) ?? 0
  if (times > 0 || queries.size < BUFFERED_QUERIES) queries.set(query, times + 1)
}

export async function saveMisses(companyId: string): Promise<void> {
  const queries = buffered.get(companyId)
  if (!queries) return
  buffered.delete(companyId)
  const lastAt = new Date()
  const rows = new Map<string, { companyId: string; id: string; query: string; times: number; lastAt: Date }>()
  for (const [text, times] of queries) {
    const query = maskSecrets(cleanText(text))
    const id = keyOf(query)
    if (query) rows.set(id, { companyId, id, query, times: times + (rows.get(id)?.times ?? 0), lastAt })
  }
  await sql.insert({
    table: 'MissedQuery',
    // In one order, so that two processes cannot deadlock.
    rows: [...rows.values()].sort((a, b) => (a.id < b.id ? -1 : 1)),
    onConflict: `("companyId", "id") DO UPDATE SET "times" = "MissedQuery"."times" + excluded."times", "lastAt" = excluded."lastAt"`,
  })
  const { missedQuery } = companyDb(companyId)
  const oldest = await missedQuery.findMany({
    orderBy: { lastAt: 'desc' },
    skip: KEPT_QUERIES,
    take: 500,
    select: { id: true },
  })
  if (oldest.length > 0) await missedQuery.deleteMany({ where: { id: { in: oldest.map(({ id }) => id) } } })
}

export const saveMissesJob: Job<Gate> = {
  name: 'missed-queries',
  everyMs: 5000,
  onStdio: true,
  async run() {
    for (const companyId of [...buffered.keys()]) await saveMisses(companyId)
  },
}
