// The SDK tries each message against several schemas, and what the failed tries leave behind survives until a full
// garbage collection. A client's calls share one envelope, so the SDK is asked once for each envelope.
import { classifyInboundRequest } from '@modelcontextprotocol/server'
import { LRUCache } from 'lru-cache'

export type Route = { kind: 'legacy' | 'modern' } | { kind: 'reject'; code: number }

type Fields = Record<string, unknown>

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** One well-formed id or progress token is as good as another. */
const anyId = (id: unknown): unknown => (typeof id === 'string' || Number.isSafeInteger(id) ? 0 : id)

function protocolMeta(meta: Fields): Fields {
  const kept: Fields = { progressToken: anyId(meta.progressToken) }
  for (const name in meta) if (name.startsWith('io.modelcontextprotocol/')) kept[name] = meta[name]
  return kept
}

/** A message without what changes from call to call: its arguments, its ids and the client's own `_meta`. */
function envelopeOf(body: unknown): unknown {
  if (!isObject(body)) return body
  const { id, params } = body
  if (!isObject(params)) return { ...body, id: anyId(id) }
  const _meta = isObject(params._meta) ? protocolMeta(params._meta) : params._meta
  return { ...body, id: anyId(id), params: { ...params, arguments: undefined, _meta } }
}

const routes = new LRUCache<string, Route>({
  max: 1000,
  maxEntrySize: 4096,
  sizeCalculation: (_, request) => request.length,
  memoMethod(request) {
    const route = classifyInboundRequest(JSON.parse(request))
    return route.kind === 'reject' ? { kind: route.kind, code: route.code } : { kind: route.kind }
  },
})

/** Which era a posted message belongs to, or why the SDK rejects it. */
export const classify = (body: unknown, headers: Headers): Route =>
  routes.memo(
    JSON.stringify({
      httpMethod: 'POST',
      body: envelopeOf(body),
      protocolVersionHeader: headers.get('mcp-protocol-version') ?? undefined,
      mcpMethodHeader: headers.get('mcp-method') ?? undefined,
      mcpNameHeader: headers.get('mcp-name') ?? undefined,
    }),
  )
