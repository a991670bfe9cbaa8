// What /mcp and /api/v1 share: the address limit, the Origin rule, and where a credential is found.
import { allowedOrigins, ipRateLimit } from '@/lib/core/config'
import { MEGABYTE } from '@/lib/core/http/body'
import { rateCounter } from '@/lib/core/rate-limit'
import { noteLimitedCaller } from '@/lib/features/calls'
import type { Credential } from '@/lib/gate/identify'
import { fail } from '@/lib/shared/errors'
import { gateMessages as m } from '@/lib/shared/messages/gate'
import { type Exchange, json, type Reply } from './exchange'
import { installationLocale } from './refusal'

export const MAX_BODY_BYTES = 2 * MEGABYTE

const addressRate = rateCounter('address', 60)

export function credentialOf({ request: { headers }, query }: Exchange, source: Credential['source']): Credential {
  const bearer = /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1]
  const codes = [...query.getAll('customer_code'), headers.get('x-customer-code') ?? '']
  return { secret: bearer ?? headers.get('x-api-key') ?? undefined, companyCodes: codes.filter(Boolean), source }
}

export async function overAddressLimit(exchange: Exchange): Promise<Reply | undefined> {
  const limit = ipRateLimit()
  if (limit === 0) return undefined
  const { gate, address = 'unknown' } = exchange
  const { allowed, retryAfterSeconds } = await addressRate.hit(address, limit)
  if (allowed) return undefined
  gate.track(noteLimitedCaller(gate, credentialOf(exchange, 'key'), address))
  const reset = String(retryAfterSeconds)
  return json(
    429,
    { success: false, message: m.addressRateLimited[await installationLocale()] },
    {
      'ratelimit-policy': `${limit};w=60`,
      'ratelimit-limit': String(limit),
      'ratelimit-remaining': '0',
      'ratelimit-reset': reset,
      'retry-after': reset,
    },
  )
}

export function checkOrigin({ request }: Exchange): void {
  const origin = request.headers.get('origin')
  if (origin !== null && !allowedOrigins().includes(origin)) fail('origin_not_allowed', m.originNotAllowed)
}

/** Answers a listed origin's preflight, and lets its pages read every other reply, refusals included. */
export async function withCors(exchange: Exchange, methods: string, handle: () => Promise<Reply>): Promise<Reply> {
  const { method, headers } = exchange.request
  const origin = headers.get('origin')
  if (origin === null || !allowedOrigins().includes(origin)) return handle()
  const preflight = {
    'access-control-allow-methods': methods,
    'access-control-allow-headers': headers.get('access-control-request-headers') ?? '',
    'access-control-max-age': '600',
  }
  const reply = method === 'OPTIONS' ? { status: 204, headers: preflight } : await handle()
  const readable = { 'access-control-allow-origin': origin, 'access-control-expose-headers': '*', vary: 'Origin' }
  return { ...reply, headers: { ...reply.headers, ...readable } }
}
