import type { Db } from '@/lib/core/db'
import { cleanText } from '@/lib/core/tables'
import { type Caller, categoriesOf, narrow } from '@/lib/gate/caller'
import type { Context } from '@/lib/gate/context'
import type { CategoryIds } from '@/lib/gate/rights'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { knowledgeMessages as m } from '@/lib/shared/messages/knowledge'
import { knowledgeLimits } from './schema'
import { fold } from './text'

export interface Category {
  id: string
  name: string
}

const LISTED_NAMES = 50

/** An entry without a category is open only to those who have every category. */
export const within = (ids: CategoryIds, categoryId: string | null): boolean =>
  ids === null || (categoryId !== null && ids.includes(categoryId))

export const inCategories = (ids: CategoryIds): { categoryId?: { in: string[] } } =>
  ids ? { categoryId: { in: [...ids] } } : {}

/** Changing an entry shows it, so it needs both rights. */
export const editableBy = (caller: Caller): CategoryIds =>
  narrow(categoriesOf(caller, 'read'), categoriesOf(caller, 'write'))

export function requireEveryCategory(ctx: Context): void {
  if (editableBy(ctx.caller)) fail('forbidden', m.needsEveryCategory)
}

export const listNames = (ctx: Pick<Context, 't'>, categories: readonly Category[]): string =>
  categories
    .map(({ name }) => name)
    .sort()
    .slice(0, LISTED_NAMES)
    .join(', ') || ctx.t(m.none)

export function insertCategory(db: Db, companyId: string, name: string, sample = false): Promise<Category> {
  const data = { id: newId('cat'), companyId, name: cleanText(name), nameKey: fold(cleanText(name)), sample }
  return db.knowledgeCategory.create({ data, select: { id: true, name: true } })
}

export function checkCategoryCount(count: number): void {
  if (count > knowledgeLimits.categories)
    fail('quota_exceeded', m.tooManyCategories, { limit: knowledgeLimits.categories })
}

/** The category that the caller may write to under this name. With no name it is none, or their only one. */
export async function writableCategory(
  ctx: Context,
  db: Db,
  name: string | null | undefined,
  ifMissing: 'create' | 'refuse',
): Promise<Category | null> {
  const writable = categoriesOf(ctx.caller, 'write')
  if (!name && !writable) return null
  const categories = await db.knowledgeCategory.findMany({ where: writable ? { id: { in: [...writable] } } : {} })
  const names = listNames(ctx, categories)
  if (!name) return (categories.length === 1 && categories[0]) || fail('invalid_input', m.categoryNeeded, { names })
  const nameKey = fold(cleanText(name))
  const category = categories.find((one) => one.nameKey === nameKey)
  if (category) return category
  if (writable) fail('not_found', m.categoryNotWritable, { name, names })
  if (ifMissing === 'refuse') fail('not_found', m.noSuchCategory, { name, names })
  checkCategoryCount(categories.length + 1)
  return insertCategory(db, ctx.company.id, name)
}
