import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { exportFormats } from '@/lib/shared/tables'
import { shapeFor } from './kinds'
import { kindSchema } from './schema'
import { kindColumns, tableDownload } from './table-download'

export const downloadTemplate = defineOperation({
  name: 'imports.template',
  permission: 'member',
  effect: 'read',
  input: z.object({ kind: kindSchema, format: z.enum(exportFormats) }),
  async run(ctx, { kind, format }) {
    const shape = shapeFor(ctx, kind)
    const examples = [...shape.columns].map(([field, { example }]) => [
      field,
      typeof example === 'object' ? ctx.t(example) : example,
    ])
    return tableDownload(`${kind}-template`, format, kindColumns(ctx, shape), [[Object.fromEntries(examples)]])
  },
})
