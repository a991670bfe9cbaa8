import { rateCounter } from '@/lib/core/rate-limit'
import { authorizeRateLimit, registerRateLimit, tokenAddressRateLimit, tokenRateLimit } from '../settings'
import { refuse } from './errors'

function limit(name: string, minutes: number, allowance: () => number) {
  const counter = rateCounter(`oauth-${name}`, minutes * 60)
  return async (address: string | undefined, clientId = ''): Promise<void> => {
    if (allowance() === 0) return
    const { allowed, retryAfterSeconds } = await counter.hit(`${address} ${clientId}`, allowance())
    if (allowed) return
    refuse('too_many_requests', `Too many requests. Retry in ${retryAfterSeconds} s`, {
      'retry-after': String(retryAfterSeconds),
    })
  }
}

export const limits = {
  register: limit('register', 60, registerRateLimit),
  authorize: limit('authorize', 15, authorizeRateLimit),
  revoke: limit('revoke', 15, authorizeRateLimit),
  tokenByAddress: limit('token-address', 15, tokenAddressRateLimit),
  tokenByClient: limit('token-client', 15, tokenRateLimit),
}
