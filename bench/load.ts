// A load generator on bare sockets, so that it takes little of the CPU that it shares with the server.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { connect } from 'node:net'

export interface HttpRequest {
  readonly url: string
  readonly headers: Record<string, string>
  readonly body: string
}

export interface LoadOptions {
  /** Sent in turn, again and again. All go to the first one's port. */
  readonly requests: readonly HttpRequest[]
  /** A reply counts only if its status is 200 and it holds this text. */
  readonly expect: string
  readonly connections?: number
  readonly seconds?: number
}

export interface Latency {
  readonly p50: number
  readonly p95: number
  readonly p99: number
}

/** Milliseconds, by what was timed. */
export type Timings = Record<string, number>

export interface LoadResult extends Latency {
  readonly successes: number
  readonly failures: number
  readonly perSecond: number
}

export function latencyOf(samples: readonly number[]): Latency {
  const sorted = Float64Array.from(samples).sort()
  const at = (share: number): number => Number(sorted[Math.ceil(sorted.length * share) - 1]?.toFixed(2))
  return { p50: at(0.5), p95: at(0.95), p99: at(0.99) }
}

/** Milliseconds for `count` runs of `work`, one after another. */
export async function timeEach(count: number, work: (index: number) => Promise<unknown>): Promise<Latency> {
  const samples: number[] = []
  for (let index = 0; index < count; index++) {
    const started = performance.now()
    await work(index)
    samples.push(performance.now() - started)
  }
  return latencyOf(samples)
}

export const median = (values: readonly number[]): number => latencyOf(values).p50

export const residentMegabytes = (pid: number | undefined, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number =>
  Math.round(Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024)

export type Era = '2025' | '2026'

let lastId = 0

/** A request as the official clients send it in that era. */
export function mcpRequest(
  target: { mcpUrl: string; headers: Record<string, string> },
  method: string,
  params: { name?: string; arguments?: object } = {},
  era: Era = '2025',
): HttpRequest {
  const revision = era === '2026' ? '2026-07-28' : '2025-11-25'
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': revision,
    'io.modelcontextprotocol/clientInfo': { name: 'bench', version: '1' },
    'io.modelcontextprotocol/clientCapabilities': {},
  }
  const routing = { 'mcp-method': method, ...(params.name && { 'mcp-name': params.name }) }
  return {
    url: target.mcpUrl,
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      'mcp-protocol-version': revision,
      ...(era === '2026' && routing),
      ...target.headers,
    },
    body: JSON.stringify({
      jsonrpc: '2.0',
      id: ++lastId,
      method,
      params: era === '2026' ? { ...params, _meta } : params,
    }),
  }
}

function encode({ url, headers, body }: HttpRequest): Buffer {
  const { host, pathname, search } = new URL(url)
  const lines = Object.entries({ host, ...headers, 'content-length': Buffer.byteLength(body) }).map((pair) =>
    pair.join(': '),
  )
  return Buffer.from(`POST ${pathname}${search} HTTP/1.1\r\n${lines.join('\r\n')}\r\n\r\n${body}`)
}

function isWhole(reply: Buffer): boolean {
  const headEnd = reply.indexOf('\r\n\r\n')
  if (headEnd < 0) return false
  const length = /content-length: (\d+)/i.exec(reply.toString('latin1', 0, headEnd))?.[1]
  return length
    ? reply.length >= headEnd + 4 + Number(length)
    : reply.toString('latin1', reply.length - 5) === '0\r\n\r\n'
}

/** Each connection sends its next request when the last is answered. It ends early if the server goes away. */
export async function load({ requests, expect, connections = 32, seconds = 3 }: LoadOptions): Promise<LoadResult> {
  const encoded = requests.map(encode)
  const port = Number(new URL(requests[0]?.url ?? '').port)
  const samples: number[] = []
  let sent = 0
  let failures = 0
  const started = performance.now()

  async function keepBusy(): Promise<void> {
    const socket = connect({ port, host: '127.0.0.1', noDelay: true })
    let reply: Buffer | undefined
    let sentAt = 0
    const send = (): void => {
      reply = undefined
      sentAt = performance.now()
      if (sentAt - started > seconds * 1000) socket.destroy()
      else socket.write(encoded[sent++ % encoded.length] ?? '')
    }
    socket.on('connect', send).on('data', (chunk: Buffer) => {
      reply = reply ? Buffer.concat([reply, chunk]) : chunk
      if (!isWhole(reply)) return
      if (reply.toString('latin1', 9, 12) === '200' && reply.includes(expect)) samples.push(performance.now() - sentAt)
      else failures++
      send()
    })
    await once(socket, 'close').catch(() => failures++)
  }

  await Promise.all(Array.from({ length: connections }, keepBusy))
  const perSecond = Math.round(samples.length / ((performance.now() - started) / 1000))
  return { successes: samples.length, failures, perSecond, ...latencyOf(samples) }
}
