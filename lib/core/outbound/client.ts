import { unescape as percentDecode } from 'node:querystring'
import type { Readable } from 'node:stream'
import { addressGuard, type OutboundPolicy, parseHttpUrl, portOf, type Resolver } from './address-guard'
import { type Connections, openConnections } from './connections'
import { isOutboundError, OutboundError } from './errors'
import { type Exchange, exchange, type OutboundResponse } from './exchange'
import { asFetch } from './fetch'

const DEFAULT_TIMEOUT_MS = 30_000
const DEFAULT_MAX_BYTES = 16 * 1024 * 1024
const MAX_REDIRECTS = 5
const REDIRECTS = new Set([301, 302, 303, 307, 308])
/** Any other header may be a credential, so only these follow a redirect to another origin. */
const HARMLESS_HEADERS = new Set(['accept', 'accept-language', 'range', 'user-agent'])

export interface OutboundLimits {
  /** For the whole exchange, body included. Default 30 s; `Infinity` for a stream that `signal` ends. */
  timeoutMs?: number
  /** Of the answer's body. Default 16 MB. */
  maxBytes?: number
}

export interface OutboundOptions extends OutboundLimits {
  method?: string
  headers?: Record<string, string>
  body?: string | Uint8Array
  /** Aborting rejects with the signal's reason, as `fetch` does. */
  signal?: AbortSignal
  followRedirects?: boolean
}

/** Any HTTP status is an answer. Everything else is an `OutboundError`. */
export interface OutboundClient {
  request(url: string | URL, options?: OutboundOptions): Promise<OutboundResponse<Buffer>>
  /** Read the body to its end or destroy it, to free the connection. */
  stream(url: string | URL, options?: OutboundOptions): Promise<OutboundResponse<Readable>>
  /** Makes a `fetch` for libraries that take one. */
  fetcher(limits?: OutboundLimits): typeof fetch
  /** Throws if the address is malformed or would be refused, without connecting. A name that does not resolve passes. */
  check(url: string | URL): Promise<void>
}

function firstExchange(url: URL, options: OutboundOptions): Exchange {
  const headers: Record<string, string> = { 'user-agent': 'Gatehouse' }
  if (url.username || url.password) {
    headers.authorization = `Basic ${Buffer.from(percentDecode(`${url.username}:${url.password}`)).toString('base64')}`
  }
  for (const [name, value] of Object.entries(options.headers ?? {})) headers[name.toLowerCase()] = value
  return {
    url,
    headers,
    method: options.method?.toUpperCase() ?? 'GET',
    body: options.body,
    signal: options.signal,
    maxBytes: options.maxBytes ?? DEFAULT_MAX_BYTES,
    timeoutMs: options.timeoutMs ?? DEFAULT_TIMEOUT_MS,
    startedAt: Date.now(),
  }
}

/** A write is never turned into a GET, which would look like success, and its body never leaves its origin. */
function afterRedirect(request: Exchange, { status, headers }: OutboundResponse<unknown>): Exchange | undefined {
  if (!REDIRECTS.has(status) || typeof headers.location !== 'string') return undefined
  const url = URL.parse(headers.location, request.url.href)
  if (!url) return undefined
  const isRead = request.method === 'GET' || request.method === 'HEAD'
  if (url.origin === request.url.origin) return isRead || status >= 307 ? { ...request, url } : undefined
  if (!isRead) return undefined
  const kept = Object.entries(request.headers).filter(([name]) => HARMLESS_HEADERS.has(name))
  return { ...request, url: parseHttpUrl(url), headers: Object.fromEntries(kept) }
}

function readAll(stream: Readable): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    if (stream.errored) return reject(stream.errored)
    const chunks: Buffer[] = []
    stream.on('data', (chunk: Buffer) => chunks.push(chunk))
    stream.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject)
  })
}

export function createOutboundClient(policy: OutboundPolicy, resolve?: Resolver): OutboundClient {
  const guard = addressGuard(policy, resolve)
  let connections: Promise<Connections> | undefined

  async function check(address: string | URL): Promise<void> {
    const url = parseHttpUrl(address)
    await guard(url.hostname, portOf(url)).catch((error: unknown) => {
      if (isOutboundError(error)) throw error
    })
  }

  async function stream(address: string | URL, options: OutboundOptions = {}): Promise<OutboundResponse<Readable>> {
    connections ??= openConnections(guard)
    const { dispatcher, proxied } = await connections
    let request = firstExchange(parseHttpUrl(address), options)
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      request.signal?.throwIfAborted()
      const response = await exchange(dispatcher, request, proxied ? check(request.url) : undefined)
      const next = options.followRedirects === false ? undefined : afterRedirect(request, response)
      if (!next) return response
      response.body.destroy()
      request = next
    }
    throw new OutboundError('too_many_redirects', { host: request.url.host, limit: MAX_REDIRECTS })
  }

  return {
    check,
    stream,
    fetcher: (limits) => asFetch((url, options) => stream(url, { ...limits, ...options })),
    async request(url, options) {
      const response = await stream(url, options)
      return { ...response, body: await readAll(response.body) }
    },
  }
}
