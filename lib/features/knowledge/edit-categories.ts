import { z } from 'zod'
import { cleanText } from '@/lib/core/tables'
import { categoriesOf } from '@/lib/gate/caller'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { knowledgeMessages as m } from '@/lib/shared/messages/knowledge'
import { idSchema } from '@/lib/shared/schema'
import { compareNames } from '@/lib/shared/text'
import { checkCategoryCount, editableBy, insertCategory, requireEveryCategory, within } from './categories'
import { categoryNameSchema } from './schema'
import { fold } from './text'
import { changeKnowledge } from './write'

export const listCategories = defineOperation({
  name: 'knowledge.categories',
  permission: 'member',
  effect: 'read',
  input: z.object({}),
  async run(ctx) {
    // Those who grant categories to keys and roles must see all of their names.
    const visible = ctx.can('members') || ctx.can('mcp.manage') ? null : categoriesOf(ctx.caller, 'read')
    const [categories, groups] = await Promise.all([
      ctx.db.knowledgeCategory.findMany(),
      ctx.db.knowledgeEntry.groupBy({ by: ['sample', 'categoryId'], _count: true }),
    ])
    const count = (counts: (group: (typeof groups)[number]) => boolean): number =>
      groups.reduce((total, group) => total + (counts(group) ? group._count : 0), 0)
    const editable = editableBy(ctx.caller)
    return {
      items: categories
        .filter(({ id }) => within(visible, id))
        .map(({ id, name }) => ({
          id,
          name,
          entries: count((group) => group.categoryId === id),
          writable: within(editable, id),
        }))
        .sort((a, b) => compareNames(a.name, b.name)),
      unrestricted: editable === null,
      entries: count((group) => !group.sample && within(visible, group.categoryId)),
      samples: count((group) => group.sample),
      limit: ctx.company.plan.knowledgeEntries,
    }
  },
})

export const saveCategory = defineOperation({
  name: 'knowledge.saveCategory',
  permission: ['knowledge'],
  effect: 'write',
  input: z.object({ id: idSchema.optional(), name: categoryNameSchema.min(1).transform(cleanText) }),
  run(ctx, { id, name }) {
    requireEveryCategory(ctx)
    return changeKnowledge(ctx, { action: 'knowledge.saveCategory', target: name }, async (db) => {
      const categories = await db.knowledgeCategory.findMany()
      if (id && !categories.some((one) => one.id === id)) notFound()
      const nameKey = fold(name)
      if (categories.some((one) => one.id !== id && one.nameKey === nameKey))
        fail('conflict', m.categoryTaken, { name })
      if (!id) {
        checkCategoryCount(categories.length + 1)
        return insertCategory(db, ctx.company.id, name)
      }
      await db.knowledgeCategory.update({ where: { id }, data: { name, nameKey, sample: false } })
      return { id, name }
    })
  },
})

export const deleteCategory = defineOperation({
  name: 'knowledge.deleteCategory',
  permission: ['knowledge'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    requireEveryCategory(ctx)
    const audit = (target: string) => ({ action: 'knowledge.deleteCategory', target })
    await changeKnowledge(ctx, audit, async (db) => {
      const { name } = (await db.knowledgeCategory.findFirst({ where: { id } })) ?? notFound()
      const count = await db.knowledgeEntry.count({ where: { categoryId: id } })
      if (count > 0) fail('conflict', m.categoryInUse, { count })
      await db.knowledgeCategory.delete({ where: { id } })
      return name
    })
    return { id }
  },
})
