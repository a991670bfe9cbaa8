import { z } from 'zod'
import samples from '@/content/sample-knowledge.json'
import type { Context } from '@/lib/gate/context'
import type { SampleData } from '@/lib/gate/feature'
import { defineOperation } from '@/lib/gate/operation'
import { newId } from '@/lib/shared/ids'
import { insertCategory, requireEveryCategory } from './categories'
import { fold } from './text'
import { changeKnowledge, removeEntries, textColumns } from './write'

const where = { sample: true }

const add = (ctx: Context): Promise<void> =>
  changeKnowledge(ctx, { action: 'knowledge.addSample' }, async (db, revision) => {
    if (await db.knowledgeEntry.findFirst({ where })) return
    const companyId = ctx.company.id
    for (const [name, entries] of Object.entries(samples[ctx.company.locale])) {
      const category =
        (await db.knowledgeCategory.findFirst({ where: { nameKey: fold(name) } })) ??
        (await insertCategory(db, companyId, name, true))
      await db.knowledgeEntry.createMany({
        data: entries.map((entry) => ({
          companyId,
          id: newId('kn'),
          categoryId: category.id,
          sample: true,
          ...textColumns(entry, revision),
        })),
      })
    }
  })

/** A sample category stays if the company has put entries of its own in it. */
const remove = (ctx: Context): Promise<void> =>
  changeKnowledge(ctx, { action: 'knowledge.removeSample' }, async (db, revision) => {
    const entries = await db.knowledgeEntry.findMany({ where, select: { id: true } })
    await removeEntries(
      db,
      ctx.company.id,
      entries.map(({ id }) => id),
      revision,
    )
    for (const { id } of await db.knowledgeCategory.findMany({ where })) {
      const used = await db.knowledgeEntry.findFirst({ where: { sample: false, categoryId: id }, select: { id: true } })
      if (!used) await db.knowledgeCategory.delete({ where: { id } })
    }
  })

export const removeSample = defineOperation({
  name: 'knowledge.removeSample',
  permission: ['knowledge'],
  effect: 'write',
  input: z.object({}),
  async run(ctx) {
    requireEveryCategory(ctx)
    await remove(ctx)
    return {}
  },
})

export const sample: SampleData = {
  add,
  remove,
  isPresent: async (ctx) => (await ctx.db.knowledgeEntry.count({ where })) > 0,
}
