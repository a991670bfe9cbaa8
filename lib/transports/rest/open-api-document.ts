import { publicUrl } from '@/lib/core/config'
import { version } from '@/lib/core/version'
import type { JsonObject, Tool } from '@/lib/gate/tool'
import { jsonSchemaOf, listingOf } from '@/lib/gate/tool-listing'
import { errorStatus } from '@/lib/shared/errors'
import type { Locale } from '@/lib/shared/i18n'

const asJson = (schema: JsonObject): JsonObject => ({ content: { 'application/json': { schema } } })

const failure = {
  type: 'object',
  required: ['success', 'message'],
  properties: {
    success: { const: false },
    code: { enum: Object.keys(errorStatus) },
    message: { type: 'string' },
    retry_after_seconds: { type: 'integer' },
  },
}

function describeOperation(
  tool: Tool,
  { method, path }: NonNullable<Tool['rest']>,
  id: string,
  locale: Locale,
): JsonObject {
  const { inputSchema } = listingOf(tool, locale)
  const required = (inputSchema.required ?? []) as string[]
  const parameters = Object.entries((inputSchema.properties ?? {}) as JsonObject).map(([name, schema]) => {
    const inPath = path.includes(`:${name}`)
    return { name, in: inPath ? 'path' : 'query', required: inPath || required.includes(name), schema }
  })
  const data = jsonSchemaOf(tool.output, 'output', locale)
  const success = {
    type: 'object',
    required: ['success', 'data'],
    properties: { success: { const: true }, data, meta: { type: 'object' } },
  }
  return {
    operationId: id,
    summary: tool.title[locale],
    description: tool.description[locale],
    tags: [tool.capability],
    ...(method === 'GET' ? { parameters } : { requestBody: { required: true, ...asJson(inputSchema) } }),
    responses: {
      200: { description: 'Success', ...asJson(success) },
      default: { description: 'Failure', ...asJson({ $ref: '#/components/schemas/Failure' }) },
    },
  }
}

export function openApiDocument(tools: readonly Tool[], locale: Locale): JsonObject {
  const paths: Record<string, JsonObject> = {}
  const add = (tool: Tool, at: NonNullable<Tool['rest']>, id: string): void => {
    const path = at.path.replace(/:(\w+)/g, '{$1}')
    paths[path] = { ...paths[path], [at.method.toLowerCase()]: describeOperation(tool, at, id, locale) }
  }
  for (const tool of tools) {
    if (!tool.follows) add(tool, { method: 'POST', path: `/tools/${tool.name}` }, tool.name)
    if (tool.rest) add(tool, tool.rest, `${tool.name}_rest`)
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Gatehouse', version },
    servers: [{ url: `${publicUrl()}/api/v1` }],
    security: [{ key: [], company: [] }],
    paths,
    components: {
      schemas: { Failure: failure },
      securitySchemes: {
        key: { type: 'http', scheme: 'bearer' },
        company: { type: 'apiKey', in: 'header', name: 'X-Customer-Code' },
      },
    },
  }
}
