import { z } from 'zod'
import { excerpt } from '@/lib/core/tables'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { knowledgeMessages as m } from '@/lib/shared/messages/knowledge'
import { idSchema, pageFields, pageWindow } from '@/lib/shared/schema'
import { requireEveryCategory } from './categories'
import { saveMisses } from './note-miss'
import { forEachPaced } from './pace'
import { replicaAt } from './replica'
import { present } from './retrieve'
import { type FoundEntry, knowledgeLimits } from './schema'
import { cleanSimilar, splitSimilar } from './text'
import { editableEntry } from './update-entry'
import { changeKnowledge, textColumns } from './write'

// Missed queries come from everyone and may be about anything, so only those who have every category see them.

export const listMisses = defineOperation({
  name: 'knowledge.misses',
  permission: ['knowledge'],
  effect: 'read',
  input: z.object(pageFields),
  async run(ctx, input) {
    requireEveryCategory(ctx)
    await saveMisses(ctx.company.id)
    const [rows, total, replica] = await Promise.all([
      ctx.db.missedQuery.findMany({
        ...pageWindow(input),
        orderBy: [{ times: 'desc' }, { lastAt: 'desc' }, { id: 'asc' }],
      }),
      ctx.db.missedQuery.count(),
      replicaAt(ctx),
    ])
    const items: { id: string; query: string; times: number; lastAt: Date; nearest: FoundEntry | null }[] = []
    await forEachPaced(rows, ({ id, query, times, lastAt }) => {
      const [hit] = replica.words.search(query, 1)
      items.push({ id, query, times, lastAt, nearest: hit ? present(replica, hit) : null })
    })
    return { items, total }
  },
})

export const attachMiss = defineOperation({
  name: 'knowledge.attachMiss',
  permission: ['knowledge'],
  effect: 'write',
  input: z.object({ id: idSchema, entryId: idSchema }),
  async run(ctx, { id, entryId }) {
    requireEveryCategory(ctx)
    const audit = (question: string) => ({
      action: 'knowledge.attachMiss',
      target: excerpt(question),
      detail: { entryId },
    })
    await changeKnowledge(ctx, audit, async (db, revision) => {
      const { query } = (await db.missedQuery.findFirst({ where: { id } })) ?? notFound()
      const entry = await editableEntry(ctx, db, entryId)
      const similar = cleanSimilar([...splitSimilar(entry.similar), query])
      if (similar.length > knowledgeLimits.similar)
        fail('invalid_input', m.tooManySimilar, { limit: knowledgeLimits.similar })
      await db.knowledgeEntry.updateMany({ where: { id: entryId }, data: textColumns({ ...entry, similar }, revision) })
      await db.missedQuery.deleteMany({ where: { id } })
      return entry.question
    })
    return { entryId }
  },
})

export const dismissMiss = defineOperation({
  name: 'knowledge.dismissMiss',
  permission: ['knowledge'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    requireEveryCategory(ctx)
    await ctx.change({ action: 'knowledge.dismissMiss' }, async (db) => {
      if ((await db.missedQuery.deleteMany({ where: { id } })).count === 0) notFound()
    })
    return { id }
  },
})
