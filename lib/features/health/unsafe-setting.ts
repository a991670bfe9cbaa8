import { configuredSecret, configuredUrl, databaseUrl, redisUrl } from '@/lib/core/config'

/** Redis is there for replicas, so with it whatever would set replicas apart is refused. */
export function unsafeSetting(host = '127.0.0.1'): string | undefined {
  if (!redisUrl()) return undefined
  if (!databaseUrl()?.startsWith('postgres')) {
    return 'GATEHOUSE_REDIS_URL is for replicas, and each would have a SQLite file of its own. Set GATEHOUSE_DATABASE_URL to PostgreSQL.'
  }
  if (!configuredSecret()) return 'Replicas need one shared GATEHOUSE_SECRET. Without it each would generate its own.'
  if (!configuredUrl() && !/^(127\.|localhost$|::1$)/.test(host)) {
    return 'Replicas need one shared GATEHOUSE_URL: the address of the proxy in front of them.'
  }
  return undefined
}
