import type { Readable } from 'node:stream'
import {
  type JSONRPCMessage,
  ProtocolErrorCode,
  parseJSONRPCMessage,
  type Transport,
} from '@modelcontextprotocol/server'
import { isDeeperThan, MAX_DEPTH, MEGABYTE } from '@/lib/core/http/body'
import type { Message, Translate } from '@/lib/shared/i18n'
import { gateMessages as m } from '@/lib/shared/messages/gate'

const MAX_LINE_MEGABYTES = 10
const NEWLINE = 10

/**
 * JSON-RPC, one message a line. Unlike the SDK's transport, it answers a line that it cannot read, and when input
 * ends it still answers the requests that it has, so that `echo … | gatehouse stdio` works.
 */
export class LineTransport implements Transport {
  onmessage?: Transport['onmessage']
  onclose?: () => void
  private readonly closing = Promise.withResolvers<void>()
  readonly closed: Promise<void> = this.closing.promise
  private isOpen = true
  private inputEnded = false
  private readonly unanswered = new Set<unknown>()
  private line: Buffer[] = []
  private lineBytes = 0

  constructor(
    private readonly input: Readable,
    private readonly write: (text: string) => void,
    private readonly t: Translate,
  ) {}

  async start(): Promise<void> {
    const end = (): void => {
      this.endLine()
      this.inputEnded = true
      this.settle(undefined)
    }
    this.input.on('data', (chunk: Buffer) => this.read(chunk))
    this.input.once('end', end).once('error', end)
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (!this.isOpen) return
    this.write(`${JSON.stringify(message)}\n`)
    if (!('method' in message)) this.settle(message.id)
  }

  async close(): Promise<void> {
    if (!this.isOpen) return
    this.isOpen = false
    this.input.pause()
    this.onclose?.()
    this.closing.resolve()
  }

  private settle(id: unknown): void {
    this.unanswered.delete(id)
    if (this.inputEnded && this.unanswered.size === 0) void this.close()
  }

  private read(chunk: Buffer): void {
    for (let start = 0; start < chunk.length;) {
      const newline = chunk.indexOf(NEWLINE, start)
      const end = newline < 0 ? chunk.length : newline
      this.lineBytes += end - start
      if (this.lineBytes <= MAX_LINE_MEGABYTES * MEGABYTE) this.line.push(chunk.subarray(start, end))
      if (newline >= 0) this.endLine()
      start = end + 1
    }
  }

  private endLine(): void {
    const { line, lineBytes } = this
    this.line = []
    this.lineBytes = 0
    if (lineBytes > MAX_LINE_MEGABYTES * MEGABYTE) this.refuse(ProtocolErrorCode.InvalidRequest, m.bodyTooLarge)
    else this.receive(Buffer.concat(line).toString().trim())
  }

  private receive(text: string): void {
    const message = text ? this.parse(text) : undefined
    if (!message) return
    if ('method' in message) {
      // A subscription is never answered, and neither is a cancelled request.
      if ('id' in message && message.method !== 'subscriptions/listen') this.unanswered.add(message.id)
      if (message.method === 'notifications/cancelled') this.unanswered.delete(message.params?.requestId)
    }
    this.onmessage?.(message)
  }

  private parse(text: string): JSONRPCMessage | undefined {
    let value: { id?: unknown } | undefined
    try {
      value = JSON.parse(text)
      if (!isDeeperThan(value, MAX_DEPTH)) return parseJSONRPCMessage(value)
      this.refuse(ProtocolErrorCode.InvalidRequest, m.tooDeep, value?.id)
    } catch {
      if (value === undefined) this.refuse(ProtocolErrorCode.ParseError, m.notJson)
      else this.refuse(ProtocolErrorCode.InvalidRequest, Array.isArray(value) ? m.noBatches : m.notJsonRpc, value?.id)
    }
    return undefined
  }

  private refuse(code: number, reason: Message, given?: unknown): void {
    const id = typeof given === 'string' || typeof given === 'number' ? given : null
    const message = this.t(reason, { depth: MAX_DEPTH, megabytes: MAX_LINE_MEGABYTES })
    this.write(`${JSON.stringify({ jsonrpc: '2.0', id, error: { code, message } })}\n`)
  }
}
