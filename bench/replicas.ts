// One replica on PostgreSQL and Redis against one on SQLite, with the main benchmark's search. Needs both servers' programs.
import { Gatehouse } from '@/e2e/support/gatehouse'
import { startPostgres, startRedis } from '@/e2e/support/services'
import { load, median } from './load'
import { countRecords, searchWorkload } from './search-workload'

export default async function replicas(): Promise<void> {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()])
  const env = { GATEHOUSE_IP_RATE_LIMIT: '1000000000' }
  const apps = await Promise.all([
    Gatehouse.start({ env, postgres: null }),
    Gatehouse.start({ env: { ...env, GATEHOUSE_REDIS_URL: redis.url }, postgres: postgres.url }),
  ])
  try {
    const sides = await Promise.all(
      apps.map(async (app) => ({
        app,
        searches: (await searchWorkload(app.acme)).searches(),
        rates: [] as number[],
        answered: 0,
      })),
    )
    // Interleaved; the first two rounds warm up.
    for (let round = 0; round < 7; round++) {
      for (const side of sides) {
        const { perSecond, successes } = await load(side.searches)
        side.answered += successes
        if (round > 1) side.rates.push(perSecond)
      }
    }
    for (const { app, answered } of sides)
      console.log(`${answered} calls answered, ${await countRecords(app)} recorded`)
    const [sqlite = 0, shared = 0] = sides.map(({ rates }) => median(rates))
    console.log(
      `Calls a second: SQLite ${sqlite}, PostgreSQL and Redis ${shared}, which is ${(shared / sqlite).toFixed(2)} of it`,
    )
  } finally {
    await Promise.all(apps.map((app) => app.stop()))
    await Promise.all([postgres.remove(), redis.remove()])
  }
}
