import {
  createMcpHandler,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type Server,
  type Transport,
} from '@modelcontextprotocol/server'
import { type Exchange, json, type Reply } from '@/lib/transports/http/exchange'

/** The SDK's own HTTP transport would answer a 2025-era request as an event stream. This one carries one exchange. */
export async function answerLegacy(server: Server, message: JSONRPCRequest): Promise<Reply> {
  const { promise: answer, resolve } = Promise.withResolvers<JSONRPCMessage>()
  const transport: Transport = {
    start: async () => {},
    send: async (sent) => void ('method' in sent || resolve(sent)),
    close: async () => transport.onclose?.(),
  }
  await server.connect(transport)
  transport.onmessage?.(message)
  return json(200, await answer)
}

const servers = new WeakMap<Request, () => Server>()

const modern = createMcpHandler(
  ({ requestInfo }) => {
    const create = requestInfo && servers.get(requestInfo)
    if (!create) throw new Error('The SDK asked for a server outside a request.')
    return create()
  },
  { legacy: 'reject', responseMode: 'json', logger: { warn() {} } },
)

/** The 2026 era, and whatever the classifier rejects: the SDK makes the revision and header checks. */
export async function answerModern({ request }: Exchange, create: () => Server, body: unknown): Promise<Reply> {
  const headers = new Headers([...request.headers])
  headers.set('content-type', 'application/json')
  headers.set('accept', 'application/json, text/event-stream')
  const forwarded = new Request(request.url, { method: 'POST', headers })
  servers.set(forwarded, create)
  const response = await modern.fetch(forwarded, { parsedBody: body })
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    body: (await response.text()) || undefined,
  }
}
