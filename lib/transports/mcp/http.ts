import { type JSONRPCRequest, ProtocolErrorCode, SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/server'
import { isDeeperThan, MAX_DEPTH, readText } from '@/lib/core/http/body'
import { fail } from '@/lib/shared/errors'
import { type Message, translate } from '@/lib/shared/i18n'
import { gateMessages as m } from '@/lib/shared/messages/gate'
import { callOptions, type Exchange, json, type Reply } from '@/lib/transports/http/exchange'
import { checkOrigin, credentialOf, MAX_BODY_BYTES, overAddressLimit, withCors } from '@/lib/transports/http/front-door'
import { installationLocale, refusalReply } from '@/lib/transports/http/refusal'
import { classify } from './classify'
import { answerDirectly, isUsual } from './direct'
import { createMcpServer } from './server'
import { answerLegacy, answerModern } from './through-sdk'

const rpcError = (status: number, id: unknown, code: number, message: string): Reply =>
  json(status, { jsonrpc: '2.0', id, error: { code, message } })

const badBody = async (code: number, message: Message): Promise<Reply> =>
  rpcError(400, null, code, translate(await installationLocale(), message, { depth: MAX_DEPTH }))

/** The checks stand in the order in which they refuse. */
async function answer(exchange: Exchange): Promise<Reply> {
  const { gate, request, path, address } = exchange
  const { headers } = request
  if (path !== '/mcp') fail('not_found', m.noSuchAddress)
  if (request.method !== 'POST') fail('method_not_allowed', m.methodNotAllowed, { methods: 'POST' })
  const limited = await overAddressLimit(exchange)
  if (limited) return limited
  checkOrigin(exchange)

  const text = await readText(request, MAX_BODY_BYTES)
  let body: unknown
  try {
    body = JSON.parse(text)
  } catch {
    return badBody(ProtocolErrorCode.ParseError, m.notJson)
  }
  if (Array.isArray(body)) return badBody(ProtocolErrorCode.InvalidRequest, m.noBatches)
  if (isDeeperThan(body, MAX_DEPTH)) return badBody(ProtocolErrorCode.InvalidRequest, m.tooDeep)
  const revision = headers.get('mcp-protocol-version') ?? undefined
  const route = classify(body, headers)
  if (route.kind === 'reject' && route.code === ProtocolErrorCode.InvalidRequest)
    return badBody(route.code, m.notJsonRpc)

  const caller = await gate.authenticate(credentialOf(exchange, 'key'), address)

  const message = body as JSONRPCRequest
  const isRequest = 'id' in message && 'method' in message
  const server = () => createMcpServer({ gate, caller: () => caller, options: () => callOptions(exchange) })
  if (route.kind === 'reject') return answerModern(exchange, server, body)
  const modern = route.kind === 'modern'
  if (!modern && revision && message.method !== 'initialize' && !SUPPORTED_PROTOCOL_VERSIONS.includes(revision)) {
    const problem = `Unsupported protocol version. Supported: ${SUPPORTED_PROTOCOL_VERSIONS.join(', ')}`
    return rpcError(400, message.id ?? null, ProtocolErrorCode.InvalidRequest, problem)
  }
  if (isRequest && isUsual(message, headers, modern)) return answerDirectly(exchange, caller, message, modern)
  if (!modern) return isRequest ? answerLegacy(server(), message) : { status: 202, headers: {} }
  // The SDK would open an event stream for it.
  if (message.method === 'subscriptions/listen') {
    return rpcError(404, message.id ?? null, ProtocolErrorCode.MethodNotFound, 'Method not found')
  }
  return answerModern(exchange, server, body)
}

export const handleMcp = (exchange: Exchange): Promise<Reply> =>
  withCors(exchange, 'POST', () => answer(exchange).catch((error: unknown) => refusalReply(exchange, error)))
