import { setTimeout } from 'node:timers/promises'
import { z } from 'zod'
import type { Db } from '@/lib/core/db'
import { categoriesOf } from '@/lib/gate/caller'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { knowledgeMessages as m } from '@/lib/shared/messages/knowledge'
import { editableBy, inCategories, within, writableCategory } from './categories'
import { entriesMatching } from './list-entries'
import { categoryNameSchema, type Selection, selectionSchema } from './schema'
import { changeKnowledge, removeEntries } from './write'

/** Every reply waits for the write lock, so a large selection is changed in short transactions with gaps between. */
const BATCH = 500
const GAP_MS = 5

async function selectedIds(ctx: Context, selection: Selection): Promise<string[]> {
  const readable = categoriesOf(ctx.caller, 'read')
  const where =
    'ids' in selection
      ? { id: { in: selection.ids }, ...inCategories(readable) }
      : entriesMatching(selection.filter, readable)
  const rows = await ctx.db.knowledgeEntry.findMany({ where, select: { id: true, categoryId: true } })
  if ('ids' in selection && rows.length !== new Set(selection.ids).size) notFound()
  if ('count' in selection && rows.length !== selection.count)
    fail('conflict', m.selectionChanged, { count: rows.length })
  const editable = editableBy(ctx.caller)
  if (!rows.every((row) => within(editable, row.categoryId))) fail('forbidden', m.entryNotWritable)
  return rows.map((row) => row.id)
}

async function changeSelection(
  ctx: Context,
  action: string,
  selection: Selection,
  work: (db: Db, ids: string[], revision: number) => Promise<unknown>,
): Promise<{ count: number }> {
  const all = await selectedIds(ctx, selection)
  for (let start = 0; start < all.length; start += BATCH) {
    if (start > 0) await setTimeout(GAP_MS)
    const ids = all.slice(start, start + BATCH)
    const detail = { count: ids.length, firstId: ids[0], lastId: ids.at(-1) }
    await changeKnowledge(ctx, { action, detail }, (db, revision) => work(db, ids, revision))
  }
  return { count: all.length }
}

export const deleteEntries = defineOperation({
  name: 'knowledge.delete',
  permission: ['knowledge'],
  effect: 'write',
  thread: 'worker',
  input: selectionSchema,
  run: (ctx, selection) =>
    changeSelection(ctx, 'knowledge.delete', selection, (db, ids, revision) =>
      removeEntries(db, ctx.company.id, ids, revision),
    ),
})

export const moveEntries = defineOperation({
  name: 'knowledge.move',
  permission: ['knowledge'],
  effect: 'write',
  thread: 'worker',
  input: selectionSchema.and(z.object({ category: categoryNameSchema.nullable() })),
  run: (ctx, input) =>
    changeSelection(ctx, 'knowledge.move', input, async (db, ids, revision) => {
      const categoryId = (await writableCategory(ctx, db, input.category, 'create'))?.id ?? null
      await db.knowledgeEntry.updateMany({
        where: { id: { in: ids } },
        data: { categoryId, revision, updatedAt: new Date() },
      })
    }),
})
