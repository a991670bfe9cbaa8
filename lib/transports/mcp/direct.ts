// Well-formed tools/call and tools/list are nearly all of the traffic, and skip building an SDK server.
import { type JSONRPCRequest, SERVER_INFO_META_KEY } from '@modelcontextprotocol/server'
import { MODERN_REVISION } from '@/lib/core/version'
import type { Caller } from '@/lib/gate/caller'
import { isAppError } from '@/lib/shared/errors'
import { callOptions, type Exchange, json, jsonText, type Reply } from '@/lib/transports/http/exchange'
import { isObject } from './classify'
import { callTool, listTools, serverInfo, toProtocolError } from './methods'

const modernResult = { resultType: 'complete', _meta: { [SERVER_INFO_META_KEY]: serverInfo } }
const modernList = { ...modernResult, ttlMs: 0, cacheScope: 'private' }
const usualParams = new Set(['name', 'arguments', '_meta'])

/** False for anything that the SDK might answer differently, such as a cursor, a task or a missing header. */
export function isUsual({ method, params = {} }: JSONRPCRequest, headers: Headers, modern: boolean): boolean {
  if (method !== 'tools/call' && method !== 'tools/list') return false
  if (!Object.keys(params).every((name) => usualParams.has(name))) return false
  if (modern && (headers.get('mcp-protocol-version') !== MODERN_REVISION || headers.get('mcp-method') !== method)) {
    return false
  }
  if (method === 'tools/list') return true
  const { name, arguments: args = {} } = params
  return typeof name === 'string' && isObject(args) && (!modern || headers.get('mcp-name') === name)
}

/** Policies and roles are replaced whenever rights change, so a list kept under them is never stale. */
const encodedLists = new WeakMap<object, Map<string, Buffer<ArrayBuffer>>>()

async function encodedList({ gate }: Exchange, caller: Caller, modern: boolean): Promise<Buffer<ArrayBuffer>> {
  const variant = `${modern} ${caller.limitedBy.map(({ role }) => role.id)}`
  const variants = encodedLists.getOrInsertComputed(caller.policy, () => new Map())
  const known = variants.get(variant)
  if (known) return known
  const result = { tools: await listTools(gate, caller), ...(modern && modernList) }
  const encoded = Buffer.from(`"result":${JSON.stringify(result)}}`)
  variants.set(variant, encoded)
  return encoded
}

export async function answerDirectly(
  exchange: Exchange,
  caller: Caller,
  { id, method, params }: JSONRPCRequest,
  modern: boolean,
): Promise<Reply> {
  if (method === 'tools/list') {
    const head = `{"jsonrpc":"2.0","id":${JSON.stringify(id)},`
    return { ...jsonText(200, head), tail: await encodedList(exchange, caller, modern) }
  }
  try {
    const result = await callTool(exchange.gate, caller, params as { name: string }, callOptions(exchange))
    if (!modern) return json(200, { jsonrpc: '2.0', id, result })
    const _meta = result._meta ? { ...result._meta, ...modernResult._meta } : modernResult._meta
    return json(200, { jsonrpc: '2.0', id, result: { ...result, resultType: 'complete', _meta } })
  } catch (error) {
    // An unavailable database is an HTTP 503, which clients and load balancers know to retry.
    if (!isAppError(error) || error.code === 'unavailable') throw error
    const { code, message } = toProtocolError(error, caller.company.locale)
    return json(200, { jsonrpc: '2.0', id, error: { code, message } })
  }
}
