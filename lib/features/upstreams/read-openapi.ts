import { parse as parseYaml } from 'yaml'
import type { OutboundClient } from '@/lib/core/outbound'
import type { JsonObject } from '@/lib/gate/tool'
import { fail } from '@/lib/shared/errors'
import type { Message } from '@/lib/shared/i18n'
import { upstreamMessages as m } from '@/lib/shared/messages/upstreams'
import type { HttpPlan, ToolDefinition } from './schema'

const METHODS = ['get', 'post', 'put', 'patch', 'delete']
const MAX_SCHEMA_NODES = 5000
const MAX_SCHEMA_DEPTH = 40

interface Parameter {
  name: string
  in: string
  required?: boolean
  explode?: boolean
  description?: string
  schema?: JsonObject
}

interface Operation {
  operationId?: string
  summary?: string
  description?: string
  parameters?: Parameter[]
  requestBody?: { required?: boolean; content?: Record<string, { schema?: JsonObject }> }
}

export interface OpenApiDocument extends JsonObject {
  paths: Record<string, JsonObject | null>
  servers?: { url?: string }[]
}

export interface ApiOperation {
  readonly id: string
  readonly method: string
  readonly path: string
  readonly summary: string
  /** The tool, or why this operation cannot be one. */
  define(): { definition: ToolDefinition } | { unusable: Message }
}

export async function loadDocument(
  source: { documentUrl?: string; document?: string },
  http: OutboundClient,
  headers?: Record<string, string>,
): Promise<OpenApiDocument> {
  let text = source.document
  if (source.documentUrl) {
    const { status, body } = await http.request(source.documentUrl, { headers })
    text = status === 200 ? body.toString() : fail('upstream_failed', m.documentStatus, { status })
  }
  if (!text?.trim()) fail('invalid_input', m.documentNeeded)
  let document: Partial<OpenApiDocument> | null
  try {
    // JSON is YAML too, but its own parser is a hundred times faster.
    document = text.trimStart().startsWith('{') ? JSON.parse(text.trimStart()) : parseYaml(text)
  } catch (error) {
    fail('invalid_input', m.notOpenApi, { detail: (error as Error).message.split('\n')[0]?.slice(0, 200) ?? '' })
  }
  if (!/^3\b/.test(String(document?.openapi))) fail('invalid_input', m.notOpenApi, { detail: 'openapi: 3.x' })
  if (typeof document?.paths !== 'object' || !document.paths) fail('invalid_input', m.notOpenApi, { detail: 'paths' })
  return document as OpenApiDocument
}

/** Copies a part of the document with its references filled in. A schema that holds itself is cut there. */
function inline<T>(document: OpenApiDocument, part: T): T {
  let nodes = 0
  const copy = (value: unknown, within: readonly string[], depth: number): unknown => {
    if (typeof value !== 'object' || value === null) return value
    if (++nodes > MAX_SCHEMA_NODES || depth > MAX_SCHEMA_DEPTH) throw new RangeError('Too large')
    if (Array.isArray(value)) return value.map((item) => copy(item, within, depth + 1))
    const { $ref, ...rest } = value as JsonObject
    if (typeof $ref !== 'string') {
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, copy(item, within, depth + 1)]))
    }
    if (within.includes($ref)) return { type: 'object' }
    const steps = $ref.split('/').map((step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~'))
    const found = steps.shift() === '#' && steps.reduce<unknown>((at, step) => (at as JsonObject)[step], document)
    if (!found) throw new RangeError('Unresolved')
    return copy({ ...found, ...rest }, [...within, $ref], depth + 1)
  }
  return copy(part, [], 0) as T
}

function defineTool(
  { id, method, path }: Omit<ApiOperation, 'define'>,
  operation: Operation,
): ReturnType<ApiOperation['define']> {
  const properties: JsonObject = {}
  const required: string[] = []
  const parameters: HttpPlan['parameters'][number][] = []
  const content = operation.requestBody?.content ?? {}
  const types = Object.keys(content)
  const bodyType = types.find((type) => /[/+]json\b/.test(type)) ?? types.find((type) => type.includes('urlencoded'))
  if (types.length > 0 && !bodyType) return { unusable: m.unsupportedBody }
  if (bodyType) properties.body = content[bodyType]?.schema ?? { type: 'object' }
  if (bodyType && operation.requestBody?.required) required.push('body')

  // An operation's own parameters come later, and replace those of its path.
  for (const parameter of new Map(operation.parameters?.map((one) => [`${one.in} ${one.name}`, one])).values()) {
    const { name, in: place, schema = { type: 'string' }, description, explode = true } = parameter
    if (place !== 'path' && place !== 'query' && place !== 'header') continue
    const argument = name in properties ? `${place}_${name}` : name
    properties[argument] = { description, ...schema }
    parameters.push({ argument, name, in: place, explode })
    if (parameter.required || place === 'path') required.push(argument)
  }
  const description = [operation.summary, operation.description].filter(Boolean).join('\n\n') || `${method} ${path}`
  return {
    definition: {
      name: id,
      description,
      inputSchema: { type: 'object', properties, required },
      annotations: { readOnlyHint: method === 'GET' },
      http: { method, path, parameters, bodyType },
    },
  }
}

export function operationsIn(document: OpenApiDocument): ApiOperation[] {
  return Object.entries(document.paths).flatMap(([path, item]) =>
    METHODS.flatMap((verb) => {
      const operation = item?.[verb] as Operation | undefined
      if (!operation || !path.startsWith('/')) return []
      const id = String(operation.operationId ?? `${verb}${path}`.replace(/\W+/g, '_').replace(/_$/, ''))
      const facts = { id, method: verb.toUpperCase(), path, summary: String(operation.summary ?? '') }
      const define: ApiOperation['define'] = () => {
        try {
          const { summary, description, requestBody } = operation
          const parameters = [item?.parameters ?? [], operation.parameters ?? []].flat() as Parameter[]
          return defineTool(facts, inline(document, { summary, description, parameters, requestBody }))
        } catch {
          return { unusable: m.unusableReference }
        }
      }
      return { ...facts, define }
    }),
  )
}
