import type { Readable } from 'node:stream'
import {
  type JSONRPCMessage,
  PROTOCOL_VERSION_META_KEY,
  type Transport,
  type TransportSendOptions,
} from '@modelcontextprotocol/client'
import { createParser } from 'eventsource-parser'
import type { OutboundClient } from '@/lib/core/outbound'
import { CALL_TIMEOUT_MS, MAX_RESULT_BYTES } from './limits'
import { UnexpectedStatus } from './remote'
import type { TargetOf } from './schema'

interface Envelope {
  id?: unknown
  method?: string
  result?: unknown
  error?: { code?: unknown; message?: unknown }
  params?: { name?: string; _meta?: Record<string, unknown> }
}

const headerValue = (text: string): string =>
  /^[!-~]+$/.test(text) ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`

/**
 * Streamable HTTP for the SDK's client, on the guarded outbound client. Unlike the SDK's own transport it holds no
 * stream open between calls, never resends, and fails a call as soon as its stream ends without an answer.
 */
export class HttpTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void
  onclose?: () => void
  sessionId?: string
  private revision?: string
  private directCalls = 0
  private readonly reading = new Set<Readable>()

  constructor(
    private readonly target: TargetOf<'mcp'>,
    private readonly client: OutboundClient,
  ) {}

  async start(): Promise<void> {}

  setProtocolVersion(revision: string): void {
    this.revision = revision
  }

  private headersFor({ method, params }: Envelope): Record<string, string> {
    const claimed = params?._meta?.[PROTOCOL_VERSION_META_KEY] as string | undefined
    const revision = claimed ?? this.revision
    return {
      ...this.target.headers,
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...(revision && { 'mcp-protocol-version': revision }),
      ...(this.sessionId && { 'mcp-session-id': this.sessionId }),
      ...(claimed && method && { 'mcp-method': method }),
      ...(claimed && params?.name && { 'mcp-name': headerValue(params.name) }),
    }
  }

  send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    return this.exchange(message as Envelope, (answer) => this.onmessage?.(answer as JSONRPCMessage), options?.headers)
  }

  /** A `tools/call` whose answer skips the SDK's client, which would parse it several times over. */
  callDirectly(params: object): Promise<unknown> {
    const message = { jsonrpc: '2.0', id: `call-${++this.directCalls}`, method: 'tools/call', params }
    return new Promise((resolve, reject) => {
      const settle = ({ result, error }: Envelope): void =>
        error ? reject(Object.assign(new Error(String(error.message)), { code: Number(error.code) })) : resolve(result)
      this.exchange(message, settle).catch(reject)
    })
  }

  private async exchange(
    sent: Envelope,
    onAnswer: (answer: Envelope) => void,
    moreHeaders?: Record<string, string>,
  ): Promise<void> {
    const { status, headers, body } = await this.client.stream(this.target.url, {
      method: 'POST',
      headers: { ...moreHeaders, ...this.headersFor(sent) },
      body: JSON.stringify(sent),
      timeoutMs: sent.method === 'tools/call' ? CALL_TIMEOUT_MS : undefined,
      maxBytes: MAX_RESULT_BYTES,
    })
    if (sent.method === 'initialize') this.sessionId = headers['mcp-session-id']?.toString()
    if (sent.id === undefined || !sent.method) return void body.resume()

    let answered = false
    const deliver = (text: string): void => {
      const received = JSON.parse(text) as Envelope
      if (received.method) this.onmessage?.(received as JSONRPCMessage)
      // An answer counts only on its own request's stream.
      if (received.method || received.id !== sent.id) return
      answered = true
      onAnswer(received)
    }
    const type = String(headers['content-type'])
    const isStream = type.includes('text/event-stream')
    // A 2026-era server sends its JSON-RPC errors with status 400.
    if ((status !== 200 && status !== 400) || !(isStream || type.includes('json'))) {
      body.destroy()
      throw status === 200 ? new Error(`HTTP 200, but not MCP (${type})`) : new UnexpectedStatus(status)
    }
    await this.read(body, isStream, deliver, () => answered)
    if (!answered) throw status === 200 ? new Error('the reply ended without an answer') : new UnexpectedStatus(status)
  }

  private read(
    body: Readable,
    isStream: boolean,
    deliver: (text: string) => void,
    isDone: () => boolean,
  ): Promise<void> {
    const parser = isStream ? createParser({ onEvent: ({ data }) => data && deliver(data) }) : undefined
    let whole = ''
    this.reading.add(body)
    return new Promise<void>((resolve, reject) => {
      const guarded = (step: (chunk: string) => void) => (chunk: string) => {
        try {
          step(chunk)
        } catch {
          body.destroy()
          reject(new Error('the reply is not valid JSON-RPC'))
        }
      }
      const onData = (chunk: string): void => {
        if (parser) parser.feed(chunk)
        else whole += chunk
        // A server should end the stream after its answer. One that does not must not keep the connection.
        if (isDone()) setTimeout(() => body.destroy(), 1000).unref()
      }
      if (body.errored) return reject(body.errored)
      body.setEncoding('utf8').on('data', guarded(onData)).on('error', reject).on('close', resolve)
      body.on(
        'end',
        guarded(() => whole && deliver(whole)),
      )
    }).finally(() => this.reading.delete(body))
  }

  async close(): Promise<void> {
    for (const body of this.reading) body.destroy()
    const farewell = { method: 'DELETE', headers: this.headersFor({}), timeoutMs: 2000 }
    const hadSession = this.sessionId !== undefined
    this.sessionId = undefined
    this.onclose?.()
    if (hadSession) await this.client.request(this.target.url, farewell).catch(() => {})
  }
}
