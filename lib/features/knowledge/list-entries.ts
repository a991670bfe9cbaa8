import { z } from 'zod'
import { containing, type Rows } from '@/lib/core/db'
import { categoriesOf } from '@/lib/gate/caller'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import type { CategoryIds } from '@/lib/gate/rights'
import { idSchema, pageFields, pageWindow } from '@/lib/shared/schema'
import { editableBy, inCategories, within } from './categories'
import { entryFilterFields, UNCATEGORIZED } from './schema'
import { splitSimilar } from './text'

type Filter = { search?: string | undefined; categoryId?: string | undefined }

export function entriesMatching(
  { search, categoryId }: Filter,
  visible: CategoryIds,
): Rows.Prisma.KnowledgeEntryWhereInput {
  const text = search && containing(search)
  return {
    AND: [
      inCategories(visible),
      categoryId ? { categoryId: categoryId === UNCATEGORIZED ? null : categoryId } : {},
      text ? { OR: [{ question: text }, { similar: text }, { answer: text }] } : {},
    ],
  }
}

async function readEntries(
  ctx: Context,
  where: Rows.Prisma.KnowledgeEntryWhereInput,
  window?: { skip: number; take: number },
) {
  const [rows, categories] = await Promise.all([
    ctx.db.knowledgeEntry.findMany({ where, ...window, orderBy: { id: 'desc' }, omit: { vector: true } }),
    ctx.db.knowledgeCategory.findMany(),
  ])
  const names = new Map(categories.map(({ id, name }) => [id, name]))
  return rows.map(({ id, question, similar, answer, categoryId, sample, updatedAt }) => ({
    id,
    question,
    similar: splitSimilar(similar),
    answer,
    category: names.get(categoryId ?? '') ?? null,
    sample,
    updatedAt,
    editable: within(editableBy(ctx.caller), categoryId),
  }))
}

export const listEntries = defineOperation({
  name: 'knowledge.list',
  permission: ['knowledge'],
  effect: 'read',
  thread: 'worker',
  input: z.object({ ...entryFilterFields, ...pageFields }),
  async run(ctx, input) {
    const where = entriesMatching(input, categoriesOf(ctx.caller, 'read'))
    const [items, total] = await Promise.all([
      readEntries(ctx, where, pageWindow(input)),
      ctx.db.knowledgeEntry.count({ where }),
    ])
    return { items, total }
  },
})

export const getEntry = defineOperation({
  name: 'knowledge.get',
  permission: ['knowledge'],
  effect: 'read',
  input: z.object({ id: idSchema }),
  run: async (ctx, { id }) =>
    (await readEntries(ctx, { id, ...inCategories(categoriesOf(ctx.caller, 'read')) }))[0] ?? notFound(),
})
