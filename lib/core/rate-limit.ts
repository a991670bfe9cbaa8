import { RateLimiterMemory } from 'rate-limiter-flexible'
import { singleton } from './singleton'

export interface RateVerdict {
  readonly allowed: boolean
  readonly remaining: number
  readonly retryAfterSeconds: number
}

export interface RateCounter {
  /** Counts one use. The limit comes with each use, since keys and plans differ and change. */
  hit(key: string, limit: number): Promise<RateVerdict>
  /** Takes one use back. */
  forgive(key: string): Promise<void>
}

export function rateCounter(name: string, windowSeconds: number): RateCounter {
  const options = { keyPrefix: name, duration: windowSeconds, points: Number.MAX_SAFE_INTEGER }
  const limiter = singleton(`rate:${name}`, () => new RateLimiterMemory(options))
  return {
    async hit(key, limit) {
      const { consumedPoints, msBeforeNext } = await limiter.consume(key)
      return {
        allowed: consumedPoints <= limit,
        remaining: Math.max(0, limit - consumedPoints),
        retryAfterSeconds: Math.max(1, Math.ceil(msBeforeNext / 1000)),
      }
    },
    forgive: async (key) => void (await limiter.reward(key)),
  }
}
