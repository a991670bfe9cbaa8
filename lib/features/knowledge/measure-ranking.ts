import { z } from 'zod'
import type { Rows } from '@/lib/core/db'
import { type Embedder, findEmbedder } from '@/lib/features/models'
import { defineOperation } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { knowledgeMessages as m } from '@/lib/shared/messages/knowledge'
import { requireEveryCategory } from './categories'
import { embedTexts, textsToEmbed, waitingEntries } from './entry-vectors'
import { type Embeddings, leaveOneOut, ROUNDS } from './leave-one-out'
import { type Entry, type Replica, replicaAt } from './replica'
import { DEFAULT_BLEND, type Measurement } from './schema'
import { changeKnowledge } from './write'

const FEWEST_QUESTIONS = 10
const MOST_TESTED = 200
const MOST_RIVALS = 3000
const PARALLEL_REQUESTS = 4
/** The tuning row of a company without an embedding model. */
const NO_MODEL = ''

/** At most `count` items, evenly spread. */
const spread = <Item>(items: Item[], count: number): Item[] =>
  items.filter((_, i) => Math.floor(((i + 1) * count) / items.length) > Math.floor((i * count) / items.length))

async function embeddingsFor(replica: Replica, embedder: Embedder, tested: Entry[]): Promise<Embeddings> {
  const waiting = waitingEntries(replica, embedder).length
  const tuning = replica.tunings.get(embedder.fingerprint)
  if (!tuning || waiting > replica.words.size / 100) fail('conflict', m.stillEmbedding, { count: waiting })
  // Leaving one question out brings the next one into the entry's vector.
  const texts = tested.flatMap((entry) => [
    ...textsToEmbed(entry),
    ...textsToEmbed({ ...entry, similar: entry.similar.slice(1) }),
  ])
  const distinct = [...new Set(texts)]
  const parts = Array.from({ length: PARALLEL_REQUESTS }, (_, part) =>
    distinct.filter((_, i) => i % PARALLEL_REQUESTS === part),
  )
  const embedded = await Promise.all(parts.map((part) => embedTexts(embedder, part)))
  return {
    baseline: tuning.baseline,
    stored: replica.vectors(embedder.fingerprint),
    byText: new Map(embedded.flatMap((part) => [...part])),
  }
}

export const measureRanking = defineOperation({
  name: 'knowledge.measure',
  permission: ['knowledge'],
  effect: 'write',
  input: z.object({}),
  async run(ctx): Promise<Measurement> {
    requireEveryCategory(ctx)
    const [replica, embedder] = await Promise.all([replicaAt(ctx), findEmbedder(ctx)])
    const entries = replica.words.all().sort((a, b) => (a.id < b.id ? -1 : 1))
    const tested = spread(
      entries.filter(({ similar }) => similar.length > 0),
      MOST_TESTED,
    )
    const count = tested.reduce((total, { similar }) => total + Math.min(ROUNDS, similar.length), 0)
    if (count < FEWEST_QUESTIONS) fail('conflict', m.tooFewToMeasure, { count, needed: FEWEST_QUESTIONS })
    const isTested = new Set(tested)
    const rivals = spread(
      entries.filter((entry) => !isTested.has(entry)),
      MOST_RIVALS,
    )

    const result = await leaveOneOut(tested, rivals, embedder && (await embeddingsFor(replica, embedder, tested)))
    const measurement = { at: new Date().toISOString(), ...result }
    const key = { companyId: ctx.company.id, vectorModel: embedder?.fingerprint ?? NO_MODEL }
    const data = { blend: result.blend, measurement: measurement as unknown as Rows.Prisma.InputJsonObject }
    await changeKnowledge(ctx, { action: 'knowledge.measure', detail: result }, (db) =>
      db.knowledgeTuning.upsert({ where: { companyId_vectorModel: key }, create: { ...key, ...data }, update: data }),
    )
    return measurement
  },
})

export const describeRanking = defineOperation({
  name: 'knowledge.ranking',
  permission: ['knowledge'],
  effect: 'read',
  input: z.object({}),
  async run(ctx) {
    const [replica, embedder] = await Promise.all([replicaAt(ctx), findEmbedder(ctx)])
    const tuning = await ctx.db.knowledgeTuning.findFirst({ where: { vectorModel: embedder?.fingerprint ?? NO_MODEL } })
    return {
      entries: replica.words.size,
      measurement: (tuning?.measurement ?? null) as Measurement | null,
      embedding: embedder
        ? {
            waiting: waitingEntries(replica, embedder).length,
            blend: tuning?.blend ?? DEFAULT_BLEND,
            problem: tuning?.problem ?? null,
          }
        : null,
    }
  },
})
