import { setTimeout as sleep } from 'node:timers/promises'
import { AppError, isAppError } from '@/lib/shared/errors'
import { modelMessages } from '@/lib/shared/messages/models'
import type { Connection, Fetch } from './conversation'
import { officialUrls } from './schema'

const ATTEMPTS = 3
const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 30_000
const ANTHROPIC_VERSION = '2023-06-01'

/** A provider's own refusal, read before any SDK can reword it or lose its headers. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly retryAfterMs?: number,
  ) {
    super(detail)
  }
}

function retryAfterMs(headers: Headers): number | undefined {
  const value = headers.get('retry-after')
  if (!value) return undefined
  const wait = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000
  return Number.isNaN(wait) ? undefined : Math.max(0, wait)
}

function refusalText(body: string): string {
  try {
    const { error, message } = JSON.parse(body)
    return [error?.message, error, message].find((text) => typeof text === 'string') ?? body
  } catch {
    return body
  }
}

export const baseUrlOf = ({ provider, baseUrl }: Connection): string =>
  // Anthropic's SDK adds /v1 itself, but people paste addresses that end in it.
  (baseUrl ?? officialUrls[provider]).replace(provider === 'anthropic' ? /(\/v1)?\/?$/ : /\/$/, '')

/**
 * Sends only headers made here. The SDKs add tokens and headers from ANTHROPIC_* and OPENAI_* variables, which on
 * stdio are inherited from the AI client and were never meant for this endpoint.
 */
export function providerFetch({ provider, apiKey, fetch }: Connection): Fetch {
  const headers: Record<string, string> = { 'content-type': 'application/json', accept: 'application/json' }
  if (provider === 'anthropic') headers['anthropic-version'] = ANTHROPIC_VERSION
  if (apiKey && provider === 'anthropic') headers['x-api-key'] = apiKey
  if (apiKey && provider === 'openai') headers.authorization = `Bearer ${apiKey}`
  return async (url, { body, signal }) => {
    const response = await fetch(String(url), { method: 'POST', headers, body, signal })
    if (response.ok) return response
    throw new Refusal(response.status, refusalText(await response.text()), retryAfterMs(response.headers))
  }
}

/** Stands between an SDK and the network, and rethrows what the network threw instead of the SDK's wrapping of it. */
export async function throughSdk<T>(connection: Connection, call: (fetch: Fetch) => Promise<T>): Promise<T> {
  const send = providerFetch(connection)
  let cause: unknown
  try {
    return await call((url, init) =>
      send(url, init).catch((error: unknown) => {
        cause = error
        throw error
      }),
    )
  } catch (error) {
    throw cause ?? error
  }
}

function mayPass(error: unknown): boolean {
  if (error instanceof Refusal) return error.status >= 500 || error.status === 429 || error.status === 408
  return !isAppError(error) || error.code === 'upstream_failed'
}

export async function withRetries<T>(attempt: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  for (let tried = 1; ; tried++) {
    try {
      return await attempt()
    } catch (error) {
      signal?.throwIfAborted()
      const asked = error instanceof Refusal ? error.retryAfterMs : undefined
      const pause = asked ?? FIRST_PAUSE_MS * 2 ** (tried - 1) * (1 + Math.random() / 2)
      if (tried === ATTEMPTS || !mayPass(error) || pause > LONGEST_PAUSE_MS) throw error
      await sleep(pause, undefined, { signal })
    }
  }
}

/** What a caller may be told about a failure. Providers quote the key in some refusals, whole or starred. */
export function explainFailure({ name, apiKey }: Connection, error: unknown): AppError {
  if (isAppError(error)) return error
  const text = error instanceof Error ? error.message : String(error)
  const detail = (apiKey ? text.replaceAll(apiKey, '***') : text).slice(0, 400).replace(/[\w-]*\*{3,}[\w-]*/g, '***')
  return error instanceof Refusal
    ? new AppError('upstream_failed', modelMessages.refused, { name, status: String(error.status), detail })
    : new AppError('upstream_failed', modelMessages.unreachable, { name, detail })
}
