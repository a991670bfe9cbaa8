import type { CallToolResult } from '@modelcontextprotocol/client'
import { isSameOrigin, type OutboundClient } from '@/lib/core/outbound'
import type { JsonObject } from '@/lib/gate/tool'
import { fail } from '@/lib/shared/errors'
import { upstreamMessages as m } from '@/lib/shared/messages/upstreams'
import { CALL_TIMEOUT_MS, MAX_RESULT_BYTES } from './limits'
import { loadDocument, operationsIn } from './read-openapi'
import type { Remote } from './remote'
import type { HttpPlan, TargetOf, ToolDefinition } from './schema'

type ApiRemote = Remote<TargetOf<'openapi'>>

export async function listApiTools({ target }: ApiRemote, http: OutboundClient): Promise<ToolDefinition[]> {
  const headers = isSameOrigin(target.url, target.documentUrl ?? '') ? target.headers : undefined
  const chosen = new Set(target.operations)
  return operationsIn(await loadDocument(target, http, headers)).flatMap((operation) => {
    const defined = chosen.has(operation.id) ? operation.define() : undefined
    return defined && 'definition' in defined ? defined.definition : []
  })
}

const asText = (value: unknown): string =>
  (typeof value === 'object' ? JSON.stringify(value) : String(value)).toWellFormed()

function append(fields: URLSearchParams, name: string, value: unknown, explode = true): void {
  const texts = [value].flat().map(asText)
  for (const text of explode ? texts : [texts.join(',')]) fields.append(name, text)
}

function encodeBody(type: string, body: unknown): string {
  if (!type.includes('urlencoded')) return JSON.stringify(body)
  const form = new URLSearchParams()
  for (const [name, value] of Object.entries(body as JsonObject)) append(form, name, value)
  return form.toString()
}

export async function callApiTool(
  remote: ApiRemote,
  http: OutboundClient,
  { inputSchema, http: plan }: ToolDefinition,
  args: JsonObject,
): Promise<CallToolResult> {
  const { method, bodyType, parameters, path: template } = plan as HttpPlan
  const missing = (inputSchema.required as string[]).find((name) => args[name] === undefined || args[name] === null)
  if (missing) fail('invalid_input', m.missingParameter, { name: missing })
  const url = new URL(remote.target.url)
  const fixedQuery = new Set(url.searchParams.keys())
  const headers: Record<string, string> = {}
  let path = template
  for (const { argument, name, in: place, explode } of parameters) {
    const value = args[argument]
    if (value === undefined || value === null) continue
    if (place === 'header') headers[name.toLowerCase()] = asText(value)
    if (place === 'query' && !fixedQuery.has(name)) append(url.searchParams, name, value, explode)
    if (place !== 'path') continue
    // Encoding leaves dots alone, and some servers decode a slash before they resolve the dots.
    if (/^$|(^|[/\\])\.\.?([/\\]|$)/.test(asText(value))) fail('invalid_input', m.badPathValue, { name: argument })
    path = path.replaceAll(`{${name}}`, encodeURIComponent(asText(value)))
  }
  url.pathname = url.pathname.replace(/\/$/, '') + path
  const body = bodyType && args.body !== undefined && args.body !== null ? encodeBody(bodyType, args.body) : undefined
  if (bodyType && body !== undefined) headers['content-type'] = bodyType

  const options = { method, body, timeoutMs: CALL_TIMEOUT_MS, maxBytes: MAX_RESULT_BYTES }
  const answer = await http.request(url, { ...options, headers: { ...headers, ...remote.target.headers } })
  // As text, since parsing JSON would round 19-digit ids.
  const text = answer.body.toString()
  if (answer.status < 300) return { content: [{ type: 'text', text: text || `HTTP ${answer.status}` }], isError: false }
  return { content: [{ type: 'text', text: `HTTP ${answer.status}: ${text}` }], isError: true }
}
