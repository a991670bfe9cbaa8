// Input for any operation or tool, made from its schema alone.
import { z } from 'zod'
import type { Loose } from './installation'

export const isIdField = (name: string): boolean =>
  /^ids?$|(Id|_id)s?$/.test(name) && !/^(model|group|biz_msg)_?id$/i.test(name)

export const fieldsOf = (schema: z.ZodType): Record<string, Loose> =>
  z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }).properties ?? {}

export const isUrlField = (name: PropertyKey | undefined): boolean => /ur[li]s?$/i.test(String(name))
const texts = ['Example1', 'USD', '2026-01-05', '2026-01-05T00:00:00Z', '8471', 'UTC', 'a-z']

function smallest(schema: Loose, name: string, url: string): unknown {
  const variant = (schema.anyOf ?? schema.oneOf)?.[0]
  if (variant) return smallest(variant, name, url)
  if (schema.enum || 'const' in schema) return schema.enum?.[0] ?? schema.const
  if (schema.type === 'array') return [smallest(schema.items ?? {}, name, url)]
  if (schema.type === 'boolean') return true
  if (schema.type === 'integer' || schema.type === 'number') return Math.max(1, schema.minimum ?? 1)
  if (schema.type !== 'object') return isUrlField(name) ? url : texts[0]
  // An address is always given, so that nothing falls back on a real service's.
  const wanted = Object.entries(schema.properties ?? {}).filter(
    ([field]) => schema.required?.includes(field) || isUrlField(field),
  )
  return Object.fromEntries(wanted.map(([field, inner]) => [field, smallest(inner, field, url)]))
}

/** The least input that the schema accepts. `url` must be a loopback server of the test's own. */
export function validInput(schema: z.ZodType, url: string): Loose {
  const input: Loose = smallest(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), '', url)
  const fields = fieldsOf(schema)
  const optional = Object.keys(fields).filter((name) => !(name in input))
  for (;;) {
    const [issue] = schema.safeParse(input).error?.issues ?? []
    if (!issue) return input
    const holder = issue.path.slice(0, -1).reduce((at, step) => at[step], input)
    const last = issue.path.at(-1) ?? ''
    const next = texts.includes(holder[last]) && texts[texts.indexOf(holder[last]) + 1]
    // A rule across fields, such as "one of these two", is met by adding them one by one.
    const more = next ? undefined : optional.shift()
    if (next) holder[last] = next
    else if (more) input[more] = smallest(fields[more], more, url)
    else throw new Error(`No valid input was found: ${issue.path.join('.')}: ${issue.message}`)
  }
}

export const withId = (schema: z.ZodType, input: Loose, field: string, id: string): Loose => ({
  ...input,
  [field]: JSON.stringify(fieldsOf(schema)[field]).includes('"array"') ? [id] : id,
})

/** An id from each table, and where that is a sample's, a real row's too. */
export const sampleIds = (tables: Record<string, Loose[]>): string[] => [
  ...new Set(
    Object.values(tables).flatMap((rows) =>
      [rows.findLast((row) => !row.sample)?.id, rows.at(-1)?.id].filter((id) => typeof id === 'string'),
    ),
  ),
]
