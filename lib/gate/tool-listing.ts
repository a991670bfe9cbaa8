import { z } from 'zod'
import type { Locale, Message } from '@/lib/shared/i18n'
import type { JsonObject, Tool } from './tool'

export interface ToolListing extends JsonObject {
  readonly name: string
  readonly description?: string
  readonly inputSchema: JsonObject & { type: 'object' }
}

/** Rewrites, in place, the keywords that some model APIs refuse. */
function simplify(schema: JsonObject, locale: Locale): void {
  const { text, const: only, exclusiveMinimum, exclusiveMaximum } = schema
  const step = schema.type === 'integer' ? 1 : 0
  if (text) schema.description = (text as Message)[locale]
  if (only !== undefined) schema.enum = [only]
  if (typeof exclusiveMinimum === 'number') schema.minimum = exclusiveMinimum + step
  if (typeof exclusiveMaximum === 'number') schema.maximum = exclusiveMaximum - step
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum
  for (const keyword of ['text', 'const', 'exclusiveMinimum', 'exclusiveMaximum', 'propertyNames'])
    delete schema[keyword]
}

export function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output', locale: Locale): JsonObject {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override: ({ jsonSchema }) => simplify(jsonSchema, locale),
  })
  return json
}

const annotations = {
  read: { readOnlyHint: true },
  write: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
  external: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
}

function describe(tool: Tool, locale: Locale, name: string): ToolListing {
  if (tool.relayedListing) return { ...tool.relayedListing, name } as ToolListing
  return {
    name,
    title: tool.title[locale],
    description: tool.description[locale],
    inputSchema: { properties: {}, ...jsonSchemaOf(tool.input, 'input', locale), type: 'object' },
    annotations: { ...annotations[tool.effect], ...(tool.destructive && { destructiveHint: true }) },
  }
}

const listings = new WeakMap<Tool, Map<string, ToolListing>>()

/** A tool as `tools/list` shows it, and as an agent offers it to a model. */
export function listingOf(tool: Tool, locale: Locale, dottedNames = false): ToolListing {
  const name = (dottedNames && tool.dottedName) || tool.name
  const variants = listings.getOrInsertComputed(tool, () => new Map())
  return variants.getOrInsertComputed(locale + name, () => describe(tool, locale, name))
}
