import { z } from 'zod'
import type { Db, Rows } from '@/lib/core/db'
import { excerpt } from '@/lib/core/tables'
import { categoriesOf } from '@/lib/gate/caller'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { knowledgeMessages as m } from '@/lib/shared/messages/knowledge'
import { idSchema, instantSchema } from '@/lib/shared/schema'
import { editableBy, inCategories, within, writableCategory } from './categories'
import { entryFields } from './schema'
import { changeKnowledge, textColumns } from './write'

export async function editableEntry(ctx: Context, db: Db, id: string): Promise<Rows.KnowledgeEntry> {
  const where = { id, ...inCategories(categoriesOf(ctx.caller, 'read')) }
  const entry = (await db.knowledgeEntry.findFirst({ where })) ?? notFound()
  return within(editableBy(ctx.caller), entry.categoryId) ? entry : fail('forbidden', m.entryNotWritable)
}

export const updateEntry = defineOperation({
  name: 'knowledge.update',
  permission: ['knowledge'],
  effect: 'write',
  /** `updatedAt` is that of the version being edited, so that somebody else's change is not silently overwritten. */
  input: z.object({ id: idSchema, updatedAt: instantSchema.optional(), ...entryFields }),
  async run(ctx, { id, updatedAt, category, ...text }) {
    const audit = (question: string) => ({ action: 'knowledge.update', target: excerpt(question), detail: { id } })
    await changeKnowledge(ctx, audit, async (db, revision) => {
      const entry = await editableEntry(ctx, db, id)
      if (updatedAt && updatedAt.getTime() !== entry.updatedAt.getTime()) fail('conflict', m.editedMeanwhile)
      const columns = textColumns(text, revision)
      const twins = { questionKey: columns.questionKey, sample: entry.sample }
      if (columns.questionKey !== entry.questionKey && (await db.knowledgeEntry.count({ where: twins })) > 0) {
        fail('conflict', m.questionTaken)
      }
      const categoryId = (await writableCategory(ctx, db, category, 'create'))?.id ?? null
      await db.knowledgeEntry.updateMany({ where: { id }, data: { ...columns, categoryId } })
      return columns.question
    })
    return { id }
  },
})
