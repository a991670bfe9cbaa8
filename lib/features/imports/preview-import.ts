import { excerpt, type Table } from '@/lib/core/tables'
import type { Context } from '@/lib/gate/context'
import { defineOperation } from '@/lib/gate/operation'
import { isAppError } from '@/lib/shared/errors'
import { fileMessages } from '@/lib/shared/messages/tables'
import { describeRefusal, placeOf, type RefusedRow } from './describe-refusal'
import { freeMemoryAfter } from './free-memory'
import { importContext, shapeFor } from './kinds'
import { type Plan, planImport } from './plan-import'
import { readKindTable } from './read-file'
import type { Row, RowShape } from './row-shape'
import { type ImportChoices, type ImportCounts, uploadedImportSchema } from './schema'
import { findUploaded } from './uploaded'

const SHOWN_NEW_ROWS = 10
const SHOWN_ROWS = 100
const SHOWN_CHARACTERS = 200

export interface ImportPreview extends ImportCounts {
  refused: number
  /** Why the file as a whole cannot be imported as it is being read. */
  problem?: string
  isGarbled: boolean
  encoding?: string
  headerRow?: number
  skippedSheets: string[]
  columns: { label: string; field: string | null; sample: string }[]
  /** These three are the first few of each. */
  newRows: { place: string; values: Record<string, string> }[]
  overwrites: { place: string; key: string; column: string; before: string; after: string }[]
  refusals: RefusedRow[]
}

function columnsOf({ sheets }: Table): ImportPreview['columns'] {
  const columns = new Map<string, ImportPreview['columns'][number]>()
  for (const sheet of sheets) {
    for (const [position, { label, field }] of sheet.columns.entries()) {
      const sample = sheet.rows.find(({ cells }) => cells[position])?.cells[position] ?? ''
      const isEmpty = !sample && !sheet.header.cells[position]
      if (!isEmpty) columns.getOrInsertComputed(label, () => ({ label, field, sample: excerpt(sample) }))
    }
  }
  return [...columns.values()]
}

/** Starts shortly before the first difference, which in a long answer may be far from its beginning. */
function aroundDifference(before: string, after: string): { before: string; after: string } {
  let same = 0
  while (same < before.length && before[same] === after[same]) same++
  const shown = (text: string): string =>
    excerpt(same > SHOWN_CHARACTERS / 2 ? `…${text.slice(same - 40).toWellFormed()}` : text, SHOWN_CHARACTERS)
  return { before: shown(before), after: shown(after) }
}

function samplesOf(
  ctx: Context,
  shape: RowShape,
  plan: Plan,
): Pick<ImportPreview, 'newRows' | 'overwrites' | 'refusals'> {
  const shown = (field: string, row: Row): string => {
    const text = shape.text(field, row[field])
    return shape.columns.get(field)?.choices?.[text]?.[ctx.locale] ?? text
  }
  return {
    newRows: plan.created.slice(0, SHOWN_NEW_ROWS).map(({ source, patch }) => {
      const row = shape.patched(patch)
      const values = [...shape.columns.keys()].map((field) => [field, excerpt(shown(field, row), SHOWN_CHARACTERS)])
      return { place: placeOf(ctx, source), values: Object.fromEntries(values) }
    }),
    overwrites: plan.overwrites.flatMap(({ source, patch, before, changed }) => {
      const row = shape.patched(patch, before)
      return changed.map((field) => ({
        place: placeOf(ctx, source),
        key: shape.keyText(before),
        column: ctx.t(shape.label(field)),
        ...aroundDifference(shown(field, before), shown(field, row)),
      }))
    }),
    refusals: plan.refused.slice(0, SHOWN_ROWS).map((refusal) => describeRefusal(ctx, shape, refusal)),
  }
}

export async function previewBytes(
  ctx: Context,
  kind: string,
  bytes: Buffer,
  choices: ImportChoices,
): Promise<ImportPreview> {
  const shape = shapeFor(ctx, kind)
  const table = await readKindTable(ctx, shape, bytes, choices)
  const plan = await planImport(ctx, shape, table.problem ? { ...table, sheets: [] } : table, choices)
  let problem = table.problem
  await shape.kind.admit?.(importContext(ctx), plan.created.length).catch((error: unknown) => {
    if (!isAppError(error)) throw error
    problem ??= error
  })
  return {
    created: plan.created.length,
    updated: plan.updated.length,
    unchanged: plan.unchanged,
    refused: plan.refused.length,
    problem: problem?.in(ctx.locale),
    isGarbled: problem?.text === fileMessages.garbled,
    encoding: table.encoding,
    headerRow: table.sheets[0]?.keyed ? undefined : table.sheets[0]?.header.number,
    skippedSheets: table.skippedSheets,
    columns: columnsOf(table),
    ...samplesOf(ctx, shape, plan),
  }
}

export const previewImport = defineOperation({
  name: 'imports.preview',
  permission: 'member',
  effect: 'read',
  thread: 'bulk',
  input: uploadedImportSchema,
  async run(ctx, { id, ...choices }) {
    const { record, bytes } = await findUploaded(ctx, id)
    // A copy, since a text that was cut from the file keeps all of it in memory.
    const preview = structuredClone(await previewBytes(ctx, record.kind, await bytes(), choices))
    await freeMemoryAfter(preview)
    return { id, ...preview }
  },
})
