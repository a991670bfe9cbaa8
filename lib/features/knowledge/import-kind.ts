import { type Db, placeholders, quotedList, type SqlValue } from '@/lib/core/db'
import { cell } from '@/lib/core/tables'
import { categoriesOf } from '@/lib/gate/caller'
import {
  defineImportKind,
  type ImportContext,
  type ImportTable,
  type RowHooks,
  type Stored,
} from '@/lib/gate/import-kind'
import { fail } from '@/lib/shared/errors'
import { knowledgeMessages as m } from '@/lib/shared/messages/knowledge'
import { checkCategoryCount, editableBy, inCategories, insertCategory, listNames, within } from './categories'
import { convertLayout } from './other-layouts'
import { KNOWLEDGE } from './replica'
import { knowledgeLimits as limits } from './schema'
import { cleanSimilar, fold, keyOf, splitSimilar } from './text'
import { checkRoom, textColumns } from './write'

type Row = { question: string; answer: string; similar: string[]; category: string | null }
type StoredEntry = Record<'id' | 'question' | 'answer' | 'similar', string> & { categoryId: string | null }

const ROWS_PER_STATEMENT = 50

async function toRows(db: Db, entries: StoredEntry[]): Promise<Stored<Row>[]> {
  const categories = entries.length > 0 ? await db.knowledgeCategory.findMany() : []
  const names = new Map(categories.map(({ id, name }) => [id, name]))
  return entries.map(({ id, question, answer, similar, categoryId }) => ({
    id,
    question,
    answer,
    similar: splitSimilar(similar),
    category: names.get(categoryId ?? '') ?? null,
  }))
}

async function categoryIdsFor({ db, companyId }: ImportContext, rows: Row[]): Promise<Map<string | null, string>> {
  const names = [...new Set(rows.flatMap((row) => row.category ?? []))]
  const stored =
    names.length > 0 ? await db.knowledgeCategory.findMany({ where: { nameKey: { in: names.map(fold) } } }) : []
  const ids = new Map<string | null, string>()
  for (const name of names) {
    const category = stored.find(({ nameKey }) => nameKey === fold(name)) ?? (await insertCategory(db, companyId, name))
    ids.set(name, category.id)
  }
  return ids
}

// Sample entries are not the company's own, so files neither match nor hold them.
const table: ImportTable<Row> = {
  async find({ db, sql, companyId }, rows, ids) {
    const where = (column: string, values: string[]): Promise<(StoredEntry & { sample: unknown })[]> | [] =>
      values.length === 0
        ? []
        : sql.all(
            `SELECT "id", "question", "answer", "similar", "categoryId", "sample" FROM "KnowledgeEntry"
             WHERE "companyId" = ? AND "${column}" IN (${placeholders(values)})`,
            [companyId, ...values],
          )
    const found = [
      ...(await where('id', ids)),
      ...(await where(
        'questionKey',
        rows.map((row) => keyOf(row.question)),
      )),
    ]
    return toRows(
      db,
      found.filter(({ sample }) => !sample),
    )
  },

  async save(context, created, updated) {
    const { sql, companyId, revision } = context
    const rows = [...created, ...updated.map(({ row }) => row)]
    const categoryIds = await categoryIdsFor(context, rows)
    for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
      const records = rows.slice(start, start + ROWS_PER_STATEMENT).map((row): Record<string, SqlValue> => {
        const { vector: _, vectorModel: __, ...text } = textColumns(row, revision)
        return { companyId, id: row.id, categoryId: categoryIds.get(row.category) ?? null, ...text }
      })
      const columns = Object.keys(records[0] ?? {})
      const sameText = ['question', 'similar', 'answer']
        .map((name) => `"KnowledgeEntry"."${name}" = excluded."${name}"`)
        .join(' AND ')
      await sql.run(
        `INSERT INTO "KnowledgeEntry" (${quotedList(columns)}) VALUES ${records.map(() => `(${placeholders(columns)})`).join(', ')}
         ON CONFLICT ("companyId", "id") DO UPDATE SET ${columns
           .slice(2)
           .map((name) => `"${name}" = excluded."${name}"`)
           .join(', ')},
           "vectorModel" = CASE WHEN ${sameText} THEN "KnowledgeEntry"."vectorModel" END`,
        records.flatMap(Object.values),
      )
    }
  },

  async list({ db, ctx }, afterId, take) {
    // NOT keeps SQLite on the primary key, which is already in the order wanted.
    const where = { id: { gt: afterId }, NOT: { sample: true }, ...inCategories(categoriesOf(ctx.caller, 'read')) }
    const select = { id: true, question: true, answer: true, similar: true, categoryId: true }
    return toRows(db, await db.knowledgeEntry.findMany({ where, select, orderBy: { id: 'asc' }, take }))
  },
}

async function begin({ db, ctx }: ImportContext): Promise<RowHooks<Row>> {
  const categories = await db.knowledgeCategory.findMany()
  const editable = editableBy(ctx.caller)
  const own = categories.filter(({ id }) => within(editable, id))
  const ownNames = new Set<string | null>(own.map(({ name }) => name))
  const names = listNames(ctx, own)
  const spellings = new Map(own.map(({ nameKey, name }) => [nameKey, name]))
  return {
    // One spelling for each category, so that "hr" joins "HR" and a second import finds nothing changed.
    adjust(texts) {
      if (!texts.category) return texts
      const key = fold(texts.category)
      if (!spellings.has(key)) {
        checkCategoryCount(spellings.size + 1)
        spellings.set(key, texts.category)
      }
      return { ...texts, category: spellings.get(key) }
    },
    check({ category }, before) {
      if (!editable) return
      if (before && !ownNames.has(before.category)) fail('forbidden', m.entryNotWritable)
      if (category === null) fail('invalid_input', m.categoryNeeded, { names })
      if (!ownNames.has(category)) fail('not_found', m.categoryNotWritable, { name: category, names })
    },
  }
}

const INLINE_SEPARATOR = /[；|]|##/
const similarLimits = { maxItems: limits.similar, maxLength: limits.question }
const similarLines = cell.list(similarLimits)
const similarInline = cell.list({ ...similarLimits, separators: INLINE_SEPARATOR })

export const knowledgeImport = defineImportKind<Row>({
  name: KNOWLEDGE,
  title: m.title,
  permission: 'knowledge',
  idPrefix: 'kn',
  key: ['question'],
  columns: {
    question: {
      label: m.question,
      aliases: ['q', '问', '标准问题', '标准问', '問題'],
      standIns: ['常见问题', '问题描述', '问题内容', '客户问题', '用户问题', '提问', 'FAQ', 'questions'],
      parse: cell.text({ max: limits.question }),
      required: true,
      fold,
      example: m.exampleQuestion,
    },
    answer: {
      label: m.answer,
      aliases: ['a', '答', '回答', '标准答案'],
      standIns: [
        '参考答案',
        '答案内容',
        '解答',
        '回复',
        '回复内容',
        '标准回复',
        '答复',
        '话术',
        '解决方案',
        'answers',
        'response',
      ],
      parse: cell.text({ max: limits.answer }),
      required: true,
      example: m.exampleAnswer,
    },
    similar: {
      label: m.similar,
      aliases: ['similar question', '相似问', '相似问法', '相似問題', '扩展问'],
      parse: (text) => cleanSimilar((text.includes('\n') ? similarLines : similarInline)(text)),
      // Alone in its cell, a question that holds a separator would come back as two.
      format: (similar) =>
        similar.length === 1 && INLINE_SEPARATOR.test(similar.join()) ? JSON.stringify(similar) : similar,
      default: [],
      repeats: true,
      example: m.exampleSimilar,
    },
    category: {
      label: m.category,
      aliases: ['类别', '分類', '知识分类'],
      standIns: ['问题分类', '问题类别', '问题类型', '所属分类', '一级分类', '类目', 'topic'],
      parse: cell.text({ max: limits.category }),
      example: m.exampleCategory,
    },
  },
  table,
  convert: convertLayout,
  begin,
  admit: ({ db, ctx }, newRows) => checkRoom(db, ctx.company, newRows),
})
