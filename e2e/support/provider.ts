import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Loose } from './installation'
import { findFault, readConversation, type SeenMessage, type WireFormat, writers } from './provider-wire'

export interface ChatRequest {
  format: WireFormat
  headers: IncomingHttpHeaders
  body: Record<string, unknown>
  model: string
  system: string
  messages: SeenMessage[]
  last: SeenMessage
  tools: string[]
}

export interface Failure {
  status: number
  error?: string
  headers?: Record<string, string>
}

export interface Answer {
  text?: string
  reasoning?: string
  /** Arguments given as a string are sent as they are, so they can be empty or malformed. */
  calls?: { name: string; arguments?: object | string; id?: string }[]
  usage?: { input: number; output: number }
  delayMs?: number
  /** Stops a stream halfway: by closing the connection, or by ending the response as if all were well. */
  drop?: 'reset' | 'end'
}

export type Reply = string | Answer | Failure
export type Responder = (request: ChatRequest) => Reply | Promise<Reply>
export type Provider = Awaited<ReturnType<typeof startProvider>>

/** Texts that share character pairs get similar vectors. */
function pairVector(text: string): number[] {
  const vector = new Array<number>(64).fill(0)
  const lower = ` ${text.toLowerCase()} `
  for (let i = 1; i < lower.length; i++) vector[(lower.charCodeAt(i - 1) * 31 + lower.charCodeAt(i)) % 64]! += 1
  return vector
}

function send(response: ServerResponse, status: number, body: object, headers = {}): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
}

const refuse = (response: ServerResponse, { status, error = 'failed', headers }: Failure): void =>
  send(response, status, { type: 'error', error: { type: 'api_error', message: error } }, headers)

/**
 * A model provider on loopback: OpenAI's chat completions and embeddings, and Anthropic's messages, streamed or not.
 * Like the real ones, it answers 400 to a history in which calls and results do not pair up.
 */
export async function startProvider(respond: Responder = ({ last }) => `You said: ${last.text}`) {
  let callCount = 0
  const queued: Reply[] = []

  async function chat(format: WireFormat, headers: IncomingHttpHeaders, body: Loose, response: ServerResponse) {
    const { system, messages } = readConversation(format, body)
    const tools = (body.tools ?? []).map((tool: Loose) => tool.function?.name ?? tool.name)
    const request = { format, headers, body, model: body.model, system, messages, last: messages.at(-1)!, tools }
    provider.requests.push(request)
    const fault = findFault(format, messages, tools.length > 0)
    if (fault) return refuse(response, { status: 400, error: fault })

    const given = queued.shift() ?? (await provider.respond(request))
    const reply = typeof given === 'string' ? { text: given } : given
    if ('status' in reply) return refuse(response, reply)
    if (reply.delayMs) await sleep(reply.delayMs, undefined, { ref: false })
    const calls = (reply.calls ?? []).map(({ id = `call_${++callCount}`, name, arguments: args = {} }) => ({
      id,
      name,
      arguments: typeof args === 'string' ? args : JSON.stringify(args),
    }))
    const completion = { text: '', usage: { input: 100, output: 20 }, ...reply, calls }
    if (!body.stream) return send(response, 200, writers[format].body(body.model, completion))

    const events = writers[format].events(body.model, completion)
    const stream = events.slice(0, reply.drop ? Math.floor(events.length / 2) : undefined).join('')
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    if (reply.drop === 'reset') response.write(stream, () => response.destroy())
    else response.end(stream)
  }

  function embeddings(headers: IncomingHttpHeaders, body: Loose, response: ServerResponse) {
    const input: string[] = [body.input].flat()
    provider.embeddingRequests.push({ headers, model: body.model, input })
    if (provider.embeddingFailure) return refuse(response, provider.embeddingFailure)
    const data = input.map((text, index) => ({ object: 'embedding', index, embedding: provider.embed(text) }))
    const tokens = input.length * 10
    send(response, 200, { object: 'list', data, usage: { prompt_tokens: tokens, total_tokens: tokens } })
  }

  const server = createServer(async (request, response) => {
    try {
      const body = await json(request)
      const path = request.url?.split('?')[0] ?? ''
      if (path.endsWith('/v1/chat/completions')) await chat('openai', request.headers, body, response)
      else if (path === '/v1/messages') await chat('anthropic', request.headers, body, response)
      else if (path.endsWith('/v1/embeddings')) embeddings(request.headers, body, response)
      else refuse(response, { status: 404, error: `no route ${path}` })
    } catch (error) {
      refuse(response, { status: 400, error: String(error) })
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`

  const provider = {
    /** For GATEHOUSE_OUTBOUND_ALLOW. */
    host,
    baseUrl: { openai: `http://${host}/v1`, anthropic: `http://${host}` },
    /** Makes this provider the operator's default model. */
    env: {
      SUBAGENT_PROVIDER: 'openai',
      SUBAGENT_BASE_URL: `http://${host}/v1`,
      SUBAGENT_API_KEY: 'sk-loopback-provider',
      SUBAGENT_MODEL: 'test-model',
    },
    requests: [] as ChatRequest[],
    embeddingRequests: [] as { headers: IncomingHttpHeaders; model: string; input: string[] }[],
    embeddingFailure: undefined as Failure | undefined,
    embed: pairVector,
    respond,
    /** The next replies, in order; after them `respond` answers again. */
    queue: (...replies: Reply[]): void => void queued.push(...replies),
    reset(): void {
      queued.length = provider.requests.length = provider.embeddingRequests.length = 0
      Object.assign(provider, { respond, embed: pairVector, embeddingFailure: undefined })
    },
    async close(): Promise<void> {
      server.closeAllConnections()
      await once(server.close(), 'close')
    },
  }
  return provider
}
