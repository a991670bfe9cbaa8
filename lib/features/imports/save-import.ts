// An import is decided in one transaction and then rolled forward in short ones, by whoever finds it unfinished.
import { setTimeout as sleep } from 'node:timers/promises'
import { dialect, isDatabaseDown, type Rows } from '@/lib/core/db'
import { log } from '@/lib/core/log'
import { raiseRevision } from '@/lib/core/revisions'
import type { Context } from '@/lib/gate/context'
import type { ImportContext, RowUpdate } from '@/lib/gate/import-kind'
import { findStored, LOOKUP_ROWS } from './find-stored'
import type { Row, RowShape, StoredRow } from './row-shape'

const FEWEST_ROWS = 100
/** Writers that wait for SQLite's lock try again every millisecond. */
export const PAUSE_MS = 4

/** SQLite has one write lock for all companies. On PostgreSQL a batch holds up only this kind in this company. */
const transactionBudgetMs = (): number => (dialect() === 'sqlite' ? 15 : 200)

export interface StagedRow {
  id: string
  isNew: boolean
  patch: Row
}

interface Changes {
  created: StoredRow[]
  updated: RowUpdate<Row>[]
}

/**
 * Matches again, since people go on editing: a row made or deleted since the check is left as they left it.
 * Call it while holding the kind's revision, or an edit could slip in between this and the write.
 */
async function changesFor(context: ImportContext, shape: RowShape, staged: StagedRow[]): Promise<Changes> {
  const newRows = staged.filter(({ isNew }) => isNew).map(({ id, patch }) => ({ ...shape.patched(patch), id }))
  const patches = staged.filter(({ isNew }) => !isNew)
  const ids = patches.map(({ id }) => id)
  const { byId, byKey } = await findStored(context, shape, newRows, ids)
  const updated = patches.flatMap(({ id, patch }) => {
    const before = byId.get(id)
    if (!before) return []
    const row = { ...shape.patched(patch, before), id }
    const changed = shape.changedFields(before, row)
    return changed.length ? { before, row, changed } : []
  })
  return { created: newRows.filter((row) => !byKey.has(shape.keyOf(row))), updated }
}

/**
 * The position moves in the transaction that writes the rows, so none is written twice. Undefined if it had moved.
 * The time leaves out waiting for the lock and the disk, which smaller batches would only make worse.
 */
function advance(
  ctx: Context,
  shape: RowShape,
  at: { id: string; position: number },
  staged: StagedRow[],
  action: 'save' | 'skip',
): Promise<{ writingMs: number } | undefined> {
  const { kind } = shape
  return ctx.transaction(async (db, sql) => {
    const companyId = ctx.company.id
    const revision = await raiseRevision(db, companyId, kind.name)
    const { count } = await db.import.updateMany({
      where: at,
      data: {
        position: { increment: staged.length },
        reserved: { decrement: staged.filter(({ isNew }) => isNew).length },
        failed: { increment: action === 'save' ? 0 : staged.length },
      },
    })
    if (!count) return undefined
    const began = performance.now()
    if (action === 'save') {
      const context = { ctx, db, sql, companyId, revision }
      const { created, updated } = await changesFor(context, shape, staged)
      await kind.table.save(context, created, updated)
    }
    return { writingMs: performance.now() - began }
  })
}

/** Saves what is left of a decided import. It returns early if `stopping` aborts or another process takes over. */
export async function saveImport(
  ctx: Context,
  shape: RowShape,
  { id, position, total }: Rows.Import,
  stopping?: AbortSignal,
): Promise<void> {
  let size = FEWEST_ROWS
  while (position < total) {
    const batch = await ctx.db.importBatch.findFirst({
      where: { importId: id, start: { lte: position } },
      orderBy: { start: 'desc' },
    })
    const rows: StagedRow[] = batch ? JSON.parse(batch.rows).slice(position - batch.start) : []
    if (!batch || !rows.length) return
    while (rows.length) {
      if (stopping?.aborted) return
      const staged = rows.slice(0, size)
      try {
        const saved = await advance(ctx, shape, { id, position }, staged, 'save')
        if (!saved) return
        const fitting = (staged.length * transactionBudgetMs()) / saved.writingMs
        size = Math.round(Math.max(FEWEST_ROWS, Math.min((size + fitting) / 2, size * 2, LOOKUP_ROWS)))
      } catch (err) {
        if (isDatabaseDown(err)) throw err
        // Narrow down to the row at fault: one that can never be saved must not hold up the rest for ever.
        if (size > 1) {
          size = Math.floor(staged.length / 2) || 1
          continue
        }
        log.error({ err, importId: id, position }, 'A row of an import could not be saved')
        if (!(await advance(ctx, shape, { id, position }, staged, 'skip'))) return
      }
      position += rows.splice(0, staged.length).length
      await sleep(PAUSE_MS)
    }
    await ctx.db.importBatch.deleteMany({ where: { importId: id, start: { lte: batch.start } } })
  }
  await ctx.db.import.updateMany({ where: { id }, data: { status: 'done' } })
}
