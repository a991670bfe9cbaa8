import type { Redis } from 'ioredis'
import { redisUrl } from './config'
import { log } from './log'
import { singleton } from './singleton'

async function connect(url: string): Promise<Redis> {
  const { Redis } = await import('ioredis')
  // While Redis is away a command must fail at once, so that its caller falls back instead of waiting.
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    connectTimeout: 2000,
    socketTimeout: 1000,
    retryStrategy: () => 500,
  })
  let down = false
  redis.on('error', (err) => {
    if (!down) log.warn({ err }, 'Redis is unreachable; rate limits are counted in each process until it is back')
    down = true
  })
  redis.on('ready', () => {
    if (down) log.info('Redis is back')
    down = false
  })
  await redis.connect().catch(() => {})
  return redis
}

/** The process's one connection, which keeps reconnecting; undefined where no Redis is configured. */
export function sharedRedis(): Promise<Redis> | undefined {
  const url = redisUrl()
  return url ? singleton('redis', () => connect(url)) : undefined
}
