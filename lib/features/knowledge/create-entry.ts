import { z } from 'zod'
import { excerpt } from '@/lib/core/tables'
import type { Context } from '@/lib/gate/context'
import { defineOperation } from '@/lib/gate/operation'
import { defineTool } from '@/lib/gate/tool'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { knowledgeMessages as m } from '@/lib/shared/messages/knowledge'
import { described } from '@/lib/shared/schema'
import { writableCategory } from './categories'
import { answerSchema, categoryNameSchema, entryFields, questionSchema, similarSchema } from './schema'
import { changeKnowledge, checkRoom, type EntryText, textColumns } from './write'

interface Created {
  id: string
  category: string | null
  /** The very same entry was there, as after a retry. */
  existed: boolean
}

function insertEntry(
  ctx: Context,
  entry: EntryText & { category?: string | null | undefined },
  ifCategoryMissing: 'create' | 'refuse',
): Promise<Created> {
  const audit = ({ id, existed }: Created) => ({
    action: 'knowledge.create',
    target: excerpt(textColumns(entry, 0).question),
    detail: { id, existed },
  })
  return changeKnowledge(ctx, audit, async (db, revision) => {
    const category = await writableCategory(ctx, db, entry.category, ifCategoryMissing)
    const columns = { ...textColumns(entry, revision), categoryId: category?.id ?? null }
    const twin = await db.knowledgeEntry.findFirst({ where: { questionKey: columns.questionKey, sample: false } })
    if (twin) {
      const same = (['answer', 'similar', 'categoryId'] as const).every((field) => twin[field] === columns[field])
      return same ? { id: twin.id, category: category?.name ?? null, existed: true } : fail('conflict', m.questionTaken)
    }
    await checkRoom(db, ctx.company, 1)
    const id = newId('kn')
    await db.knowledgeEntry.createMany({ data: [{ companyId: ctx.company.id, id, ...columns }] })
    return { id, category: category?.name ?? null, existed: false }
  })
}

export const createEntry = defineOperation({
  name: 'knowledge.create',
  permission: ['knowledge'],
  effect: 'write',
  input: z.object(entryFields),
  run: (ctx, entry) => insertEntry(ctx, entry, 'create'),
})

export const createKnowledgeEntry = defineTool({
  name: 'create_knowledge_entry',
  title: m.createTitle,
  description: m.createDescription,
  capability: 'knowledge',
  onByDefault: false,
  permission: ['knowledge'],
  effect: 'write',
  timeoutMessage: m.createTimedOut,
  input: z.object({
    question: described(questionSchema, m.questionField),
    answer: described(answerSchema, m.answerField),
    category: described(categoryNameSchema.optional(), m.categoryField),
    similar_questions: described(similarSchema.optional(), m.similarField),
  }),
  output: z.object({ id: z.string(), category: z.string().nullable(), duplicate: z.boolean().optional() }),
  async run(ctx, { similar_questions: similar = [], ...entry }) {
    const { existed, ...data } = await insertEntry(ctx, { ...entry, similar }, 'refuse')
    const question = [...entry.question].slice(0, 50).join('')
    if (existed) return { text: ctx.t(m.alreadyThere, { question }), data: { ...data, duplicate: true } }
    return { text: ctx.t(m.created, { question }), data }
  },
})
