import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
  type RateLimiterRes,
} from 'rate-limiter-flexible'
import { batching } from './batch'
import { sharedRedis } from './redis'
import { derive } from './secrets'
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

type Count = Pick<RateLimiterRes, 'consumedPoints' | 'msBeforeNext'>

interface Store {
  consume(key: string): Promise<Count>
  reward(key: string): Promise<unknown>
}

/** Uses that arrive together cost one round trip for each key, and each still gets its own place in the count. */
function batched(limiter: Promise<RateLimiterAbstract>): Store {
  const consumeTogether = batching(async (keys: string[]) => {
    const uses = new Map<string, number>()
    for (const key of keys) uses.set(key, (uses.get(key) ?? 0) + 1)
    const counts = [...uses].map(async ([key, count]) => {
      const { consumedPoints, msBeforeNext } = await (await limiter).consume(key, count)
      return [key, { consumedPoints: consumedPoints - count, msBeforeNext }] as const
    })
    return new Map<string, { consumedPoints: number; msBeforeNext: number }>(await Promise.all(counts))
  })
  return {
    async consume(key) {
      const count = (await consumeTogether(key)).get(key) ?? { consumedPoints: 0, msBeforeNext: 0 }
      count.consumedPoints++
      return { ...count }
    },
    reward: async (key) => (await limiter).reward(key),
  }
}

function createStore(name: string, duration: number): Store {
  const options = { duration, points: Number.MAX_SAFE_INTEGER }
  const memory = new RateLimiterMemory(options)
  const redis = sharedRedis()
  if (!redis) return memory
  // Installations may share a Redis.
  const keyPrefix = `gatehouse:${derive('redis').toString('hex', 0, 4)}:${name}`
  const shared = { ...options, keyPrefix, insuranceLimiter: memory, rejectIfRedisNotReady: true }
  return batched(redis.then((storeClient) => new RateLimiterRedis({ ...shared, storeClient })))
}

/** Counted in Redis where there is one and it answers, and otherwise in this process. */
export function rateCounter(name: string, windowSeconds: number): RateCounter {
  const slot = `rate:${name}`
  const store = (): Store => singleton(slot, () => createStore(name, windowSeconds))
  return {
    async hit(key, limit) {
      const { consumedPoints, msBeforeNext } = await store().consume(key)
      return {
        allowed: consumedPoints <= limit,
        remaining: Math.max(0, limit - consumedPoints),
        retryAfterSeconds: Math.max(1, Math.ceil(msBeforeNext / 1000)),
      }
    },
    forgive: async (key) => void (await store().reward(key)),
  }
}
