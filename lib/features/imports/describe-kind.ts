import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { shapeFor } from './kinds'
import { kindSchema } from './schema'

export const describeKind = defineOperation({
  name: 'imports.kind',
  permission: 'member',
  effect: 'read',
  input: z.object({ kind: kindSchema }),
  async run(ctx, input) {
    const shape = shapeFor(ctx, input.kind)
    const { title, key, extraField } = shape.kind
    const needed = shape.needed()
    const fields = [...shape.columns].map(([field, column]) => ({
      field,
      label: ctx.t(column.label),
      isKey: key.includes(field),
      isNeeded: needed.includes(field),
      isOption: column.option ?? false,
      choices: shape.choices(field, ctx.t),
      defaultText: shape.text(field, column.default),
    }))
    return { title: ctx.t(title), keepsUnknown: extraField !== undefined, fields }
  },
})
