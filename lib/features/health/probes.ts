import fs from 'node:fs'
import { answeredInTime, sql, sqliteFile } from '@/lib/core/db'
import { sharedRedis } from '@/lib/core/redis'
import type { Route } from '@/lib/gate/feature'

const reply = (status: number, body: object): Response =>
  Response.json(body, { status, headers: { 'cache-control': 'no-store' } })

/** The process is alive. Restarting it would not bring a database back, so this asks none. */
export const liveness: Route = {
  methods: ['GET', 'HEAD'],
  path: '/healthz',
  handle: async () => reply(200, { status: 'ok' }),
}

/** A deleted SQLite file goes on answering until the process ends. */
export const databaseAnswers = async (): Promise<boolean> =>
  fs.existsSync(sqliteFile() ?? '/') &&
  answeredInTime(sql.all('SELECT 1 FROM "Plan" LIMIT 1')).then(Boolean, () => false)

/** Undefined where there is no Redis. */
export const redisAnswers = async (): Promise<boolean | undefined> =>
  (await sharedRedis())?.ping().then(Boolean, () => false)

/** It can serve calls, which it does without Redis too. */
export const readiness: Route = {
  methods: ['GET', 'HEAD'],
  path: '/readyz',
  async handle() {
    const [database, redis] = await Promise.all([databaseAnswers(), redisAnswers()])
    return reply(database ? 200 : 503, { status: database ? 'ok' : 'unavailable', database, redis })
  },
}
