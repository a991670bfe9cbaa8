import { setTimeout as sleep } from 'node:timers/promises'
import { type Rows, sql as rawSql } from '@/lib/core/db'
import { raiseRevision } from '@/lib/core/revisions'
import type { Context } from '@/lib/gate/context'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { importMessages as m } from '@/lib/shared/messages/imports'
import { describeRefusal, refusalLine } from './describe-refusal'
import { freeMemoryAfter } from './free-memory'
import { importContext } from './kinds'
import type { Refusal } from './parse-rows'
import { type Plan, planImport } from './plan-import'
import { readKindTable } from './read-file'
import type { RowShape } from './row-shape'
import { PAUSE_MS, type StagedRow, saveImport } from './save-import'
import type { ImportChoices, ImportResult } from './schema'
import { takeTurn } from './take-turn'

const LISTED_REFUSALS = 20
const BATCH_CHARACTERS = 500_000
const PROGRESS_EVERY_MS = 400

export interface RunChoices extends ImportChoices {
  skipRefused?: boolean
}

interface ImportSource {
  bytes(): Buffer | Promise<Buffer>
  choices: RunChoices
}

function refuseFile(ctx: Context, shape: RowShape, refused: Refusal[]): never {
  const lines = refused.slice(0, LISTED_REFUSALS).map((one) => refusalLine(ctx, describeRefusal(ctx, shape, one)))
  if (refused.length > lines.length) lines.push(ctx.t(m.andMore, { count: refused.length - lines.length }))
  fail('invalid_input', m.refused, { count: refused.length, rows: lines.join('\n') })
}

async function stage(ctx: Context, { kind }: RowShape, importId: string, plan: Plan): Promise<void> {
  // An earlier attempt may have stopped before it was decided.
  await ctx.db.importBatch.deleteMany({ where: { importId } })
  const planned = [...plan.updated, ...plan.created]
  let start = 0
  let rows = ''
  for (const [index, { id, patch }] of planned.entries()) {
    const staged: StagedRow = { id: id ?? newId(kind.idPrefix), isNew: !id, patch }
    rows += (rows ? ',' : '') + JSON.stringify(staged)
    if (rows.length < BATCH_CHARACTERS && index < planned.length - 1) continue
    await rawSql.run('INSERT INTO "ImportBatch" ("companyId", "importId", "start", "rows") VALUES (?, ?, ?, ?)', [
      ctx.company.id,
      importId,
      start,
      `[${rows}]`,
    ])
    start = index + 1
    rows = ''
    await sleep(PAUSE_MS)
  }
}

/** The point of no return: before this commits the import leaves nothing, and after it, everything. */
function decide(ctx: Context, { kind }: RowShape, { id, fileName }: Rows.Import, plan: Plan): Promise<Rows.Import> {
  const { created, updated, unchanged, refused } = plan
  const counts = { created: created.length, updated: updated.length, unchanged, skipped: refused.length }
  const total = counts.created + counts.updated
  const data = { ...counts, status: 'saving', position: 0, total, reserved: counts.created }
  if (!total) return ctx.db.import.update({ where: { id }, data })
  return ctx.change(
    { action: 'imports.apply', target: fileName, detail: { kind: kind.name, ...counts } },
    async (db, sql) => {
      await raiseRevision(db, ctx.company.id, kind.name)
      await kind.admit?.({ ...importContext(ctx), db, sql }, counts.created)
      return db.import.update({ where: { id, status: 'open' }, data })
    },
  )
}

function resultOf({ status, created, updated, unchanged, skipped, failed }: Rows.Import): ImportResult {
  if (status !== 'done') fail('conflict', m.busy)
  if (failed) fail('conflict', m.notSaved, { count: failed })
  return { created, updated, unchanged, ...(skipped ? { skipped } : {}) }
}

/** Apart from saving, so that the file and the plan can be freed before that begins. */
async function checkAndDecide(
  ctx: Context,
  shape: RowShape,
  open: Rows.Import,
  { bytes, choices }: ImportSource,
  lost: AbortSignal,
): Promise<Rows.Import> {
  const table = await readKindTable(ctx, shape, await bytes(), choices)
  if (table.problem) throw table.problem
  const total = table.sheets.reduce((sum, sheet) => sum + sheet.rows.length, 0)
  let reportedAt = Date.now()
  const plan = await planImport(ctx, shape, table, choices, async (position) => {
    if (Date.now() - reportedAt < PROGRESS_EVERY_MS) return
    await ctx.db.import.updateMany({ where: { id: open.id, status: 'open' }, data: { position, total } })
    reportedAt = Date.now()
  })
  if (plan.refused.length && !choices.skipRefused) refuseFile(ctx, shape, plan.refused)
  await shape.kind.admit?.(importContext(ctx), plan.created.length)
  await stage(ctx, shape, open.id, plan)
  if (lost.aborted) fail('conflict', m.busy)
  return decide(ctx, shape, open, plan)
}

/** Checks every row and then saves all of them, or none. Running a finished import again only repeats its result. */
export function runImport(ctx: Context, shape: RowShape, id: string, source: ImportSource): Promise<ImportResult> {
  const current = (): Promise<Rows.Import> => ctx.db.import.findFirstOrThrow({ where: { id } })
  return takeTurn(ctx, shape, async (lost) => {
    const record = await current()
    if (record.status === 'open') {
      const decided = await checkAndDecide(ctx, shape, record, source, lost)
      await freeMemoryAfter(decided)
      await saveImport(ctx, shape, decided)
    }
    return resultOf(await current())
  })
}
