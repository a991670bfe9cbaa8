// One stored row as a form. It is saved as a file of that row would be, so the same parsers and checks apply.
import { z } from 'zod'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { importMessages as m } from '@/lib/shared/messages/imports'
import { idSchema } from '@/lib/shared/schema'
import { importBytes } from './import-bytes'
import { importContext, shapeFor } from './kinds'
import { previewBytes } from './preview-import'
import { kindSchema } from './schema'

const rowSchema = z.object({ kind: kindSchema, id: idSchema })

async function storedCells(ctx: Context, { kind, id }: z.output<typeof rowSchema>) {
  const shape = shapeFor(ctx, kind)
  const [row = notFound()] = shape.kind.editable ? await shape.kind.table.find(importContext(ctx), [], [id]) : []
  const cells = [...shape.columns].map(([field, { label, required = false }]) => ({
    field,
    label: ctx.t(label),
    required,
    choices: shape.choices(field, ctx.t),
    text: shape.text(field, row[field]),
  }))
  const extras = Object.entries(shape.extrasOf(row)).map(([field, text]) => ({
    field,
    label: field,
    required: false,
    choices: [],
    text,
  }))
  return { name: shape.keyText(row), cells: [...cells, ...extras] }
}

export const getRow = defineOperation({
  name: 'imports.row',
  permission: 'member',
  effect: 'read',
  input: rowSchema,
  run: storedCells,
})

export const saveRow = defineOperation({
  name: 'imports.saveRow',
  permission: 'member',
  effect: 'write',
  /** Only what was edited, so that the other cells keep what an import has brought since the form opened. */
  input: rowSchema.extend({ edits: z.record(z.string().max(1000), z.string().max(20_000)) }),
  async run(ctx, { kind, id, edits }) {
    const { name, cells } = await storedCells(ctx, { kind, id })
    const texts = cells.map(({ field, text }) => [field, Object.hasOwn(edits, field) ? edits[field] : text])
    const file = Buffer.from(JSON.stringify({ ...Object.fromEntries(texts), id }))
    const choices = { decimalMark: 'point' } as const
    const [refusal] = (await previewBytes(ctx, kind, file, choices)).refusals
    if (refusal) fail('invalid_input', m.refusal, { place: refusal.column ?? name, cause: refusal.cause })
    await importBytes(ctx, kind, file, { ...choices, fileName: name })
    return { id }
  },
})
