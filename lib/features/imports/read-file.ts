import { excerpt, foldName, readTable, type Table, type TableField, type TableLayout } from '@/lib/core/tables'
import type { Context } from '@/lib/gate/context'
import { fail } from '@/lib/shared/errors'
import { importMessages } from '@/lib/shared/messages/imports'
import type { RowShape } from './row-shape'
import type { ImportChoices } from './schema'

function layoutOf(ctx: Context, shape: RowShape): TableLayout {
  const fields: TableField[] = [...shape.columns].map(([key, { label, aliases = [], repeats, standIns }]) => {
    const names = [ctx.t(label), ...Object.values(label), key, ...aliases]
    return {
      key,
      repeats,
      standIns,
      names: names.filter((name, at) => names.findIndex((one) => foldName(one) === foldName(name)) === at),
    }
  })
  const whole = shape.needed().filter((field) => !shape.columns.get(field)?.option)
  const key = whole.filter((field) => shape.kind.key.includes(field))
  return {
    fields: [...fields, { key: 'id', names: ['id'] }],
    // With only the key, or the id, a file can still change some columns of stored rows.
    needs: [whole, key, ...fields.map((field) => ['id', field.key])],
    convert: shape.kind.convert,
  }
}

export function readKindTable(ctx: Context, shape: RowShape, bytes: Buffer, choices: ImportChoices): Promise<Table> {
  const layout = layoutOf(ctx, shape)
  const options = [...shape.columns].flatMap(([field, column]) => (column.option ? field : []))
  const fields = layout.fields.map(({ key }) => key)
  for (const name of Object.keys(choices.options ?? {})) {
    if (options.includes(name)) continue
    fail('invalid_input', importMessages.unknownOption, { name: excerpt(name), options: options.join(', ') || '-' })
  }
  for (const name of Object.values(choices.mapping ?? {})) {
    if (!name || fields.includes(name)) continue
    fail('invalid_input', importMessages.unknownField, { name: excerpt(name), fields: fields.join(', ') })
  }
  return readTable(bytes, layout, choices)
}
