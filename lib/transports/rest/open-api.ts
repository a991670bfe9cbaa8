import { parseJson, readText } from '@/lib/core/http/body'
import { matchPath } from '@/lib/core/http/path'
import type { Gate } from '@/lib/gate/gate'
import type { JsonObject, Tool } from '@/lib/gate/tool'
import { listingOf } from '@/lib/gate/tool-listing'
import { errorStatus, fail } from '@/lib/shared/errors'
import type { Locale } from '@/lib/shared/i18n'
import { gateMessages as m } from '@/lib/shared/messages/gate'
import { callOptions, type Exchange, json, type Reply } from '@/lib/transports/http/exchange'
import { checkOrigin, credentialOf, MAX_BODY_BYTES, overAddressLimit, withCors } from '@/lib/transports/http/front-door'
import { installationLocale, refusalReply } from '@/lib/transports/http/refusal'
import { openApiDocument } from './open-api-document'

interface Target {
  readonly method: string
  readonly tool: string
  /** Arguments from the path and the query. */
  readonly given?: JsonObject
}

/** A query holds only text, so numbers and flags are read by what the tool's schema expects. */
function typed(tool: Tool, values: Record<string, string>): JsonObject {
  const properties = listingOf(tool, 'en').inputSchema.properties as Record<string, { type?: string } | undefined>
  const convert = (name: string, text: string): unknown => {
    const type = properties[name]?.type
    if (type === 'boolean' && /^(true|false)$/.test(text)) return text === 'true'
    return (type === 'integer' || type === 'number') && !Number.isNaN(Number(text)) ? Number(text) : text
  }
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, text]) => (text ? [[name, convert(name, text)]] : [])),
  )
}

function targetsAt(gate: Gate, path: string, query: URLSearchParams): Target[] {
  const named = matchPath('/tools/:name', path)?.name
  if (named) return [{ method: 'POST', tool: named }]
  return gate.builtInTools.flatMap((tool) => {
    const params = tool.rest && matchPath(tool.rest.path, path)
    if (!tool.rest || !params) return []
    const fromQuery = tool.rest.method === 'GET' ? Object.fromEntries(query) : {}
    return { method: tool.rest.method, tool: tool.name, given: typed(tool, { ...fromQuery, ...params }) }
  })
}

async function answerDocument(exchange: Exchange): Promise<Reply> {
  const { gate, address } = exchange
  const credential = credentialOf(exchange, 'api')
  if (!credential.secret) return json(200, openApiDocument(gate.builtInTools, await installationLocale()))
  const caller = await gate.authenticate(credential, address)
  const { byName } = await gate.catalogue(caller)
  const tools: Tool[] = []
  for (const tool of new Set(byName.values())) if (await gate.mayUse(caller, tool.name)) tools.push(tool)
  return json(200, openApiDocument(tools, caller.company.locale))
}

async function answer(exchange: Exchange): Promise<Reply> {
  const { gate, request, query, address } = exchange
  const path = exchange.path.slice('/api/v1'.length)
  let locale: Locale | undefined
  try {
    const targets = path === '/openapi.json' ? [{ method: 'GET', tool: '' }] : targetsAt(gate, path, query)
    if (targets.length === 0) fail('not_found', m.noSuchAddress)
    const target: Target =
      targets.find(({ method }) => method === request.method) ??
      fail('method_not_allowed', m.methodNotAllowed, { methods: targets.map(({ method }) => method).join(', ') })
    const limited = await overAddressLimit(exchange)
    if (limited) return limited
    checkOrigin(exchange)
    if (!target.tool) return await answerDocument(exchange)

    const body = request.method === 'POST' ? parseJson(await readText(request, MAX_BODY_BYTES)) : {}
    if (typeof body !== 'object' || body === null || Array.isArray(body)) fail('invalid_input', m.notAnObject)
    const caller = await gate.authenticate(credentialOf(exchange, 'api'), address)
    locale = caller.company.locale
    const outcome = await gate.callTool(caller, target.tool, { ...body, ...target.given }, callOptions(exchange))
    if (outcome.ok) return json(200, { success: true, data: outcome.data, meta: outcome.meta })
    return json(errorStatus[outcome.code], { success: false, code: outcome.code, message: outcome.text })
  } catch (error) {
    return refusalReply(exchange, error, { envelope: { success: false }, locale })
  }
}

export const handleOpenApi = (exchange: Exchange): Promise<Reply> =>
  withCors(exchange, 'GET, POST', () => answer(exchange))
