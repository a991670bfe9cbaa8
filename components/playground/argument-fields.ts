import { linesOf } from '@/components/patterns/lines-of'
// Turns a tool's JSON Schema into fields, and their texts back into arguments. Other servers' schemas may be anything.

export type Arguments = Record<string, unknown>

export interface ArgumentField {
  name: string
  /** `choice` and `json` hold JSON, so that true and "true" stay apart. */
  kind: 'line' | 'text' | 'number' | 'choice' | 'lines' | 'json'
  required: boolean
  description: string | undefined
  choices: unknown[]
  fallback: unknown
}

export const isObject = (value: unknown): value is Arguments =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
const objectOr = (value: unknown): Arguments => (isObject(value) ? value : {})

const LONGEST_LINE = 300

function kindOf({ type, enum: choices, items, maxLength }: Arguments): ArgumentField['kind'] {
  if (Array.isArray(choices) || type === 'boolean') return 'choice'
  if (type === 'integer' || type === 'number') return 'number'
  if (type === 'string') return Number(maxLength) > LONGEST_LINE || maxLength === undefined ? 'text' : 'line'
  return type === 'array' && objectOr(items).type === 'string' ? 'lines' : 'json'
}

export function fieldsOf(schema: Arguments): ArgumentField[] {
  return Object.entries(objectOr(schema.properties)).map(([name, value]) => {
    const property = objectOr(value)
    return {
      name,
      kind: kindOf(property),
      required: Array.isArray(schema.required) && schema.required.includes(name),
      description: typeof property.description === 'string' ? property.description : undefined,
      choices: Array.isArray(property.enum) ? property.enum : [true, false],
      fallback: property.default,
    }
  })
}

function parseText({ kind }: ArgumentField, text: string): unknown {
  if (kind === 'line' || kind === 'text') return text
  if (kind === 'lines') return linesOf(text)
  return kind === 'number' ? Number(text) : JSON.parse(text)
}

/** An empty field is left out, so that the tool's own default applies. Throws on a field that is not JSON. */
export const toArguments = (fields: ArgumentField[], texts: string[]): Arguments =>
  Object.fromEntries(
    fields.flatMap((field, at) => (texts[at]?.trim() ? [[field.name, parseText(field, texts[at])]] : [])),
  )

export const toTexts = (fields: ArgumentField[], values: Arguments): string[] =>
  fields.map(({ name, kind }) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined
    if (value === undefined) return ''
    if (kind === 'lines' && Array.isArray(value)) return value.join('\n')
    return typeof value === 'string' && kind !== 'choice' && kind !== 'json' ? value : JSON.stringify(value)
  })
