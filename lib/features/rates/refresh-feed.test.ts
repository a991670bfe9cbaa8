import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { startLoopback } from '@/e2e/support/loopback'
import { cfetsJson, ecbXml } from '@/e2e/support/trade'

let app: Gatehouse
let source
const asked: string[] = []
const replies = {
  '/eurofxref-hist-90d.xml': ecbXml({ '2026-02-05': { USD: '1.2' } }),
  '/eurofxref-daily.xml': ecbXml({ '2026-02-06': { USD: '1.25' } }),
  '/ccpr.json': cfetsJson('2026-02-06', { 'USD/CNY': '6.9590' }),
}
const rate = async (currency, to) => (await app.acme.call('query_exchange_rate', { currency, to })).data?.rate
const feed = async (name) => (await app.acme.admin.do('rates.overview')).feeds.find((one) => one.source === name)
const patiently = { timeout: 20_000, interval: 100 }

beforeAll(async () => {
  source = await startLoopback((request, response) => {
    asked.push(request.url!)
    response.end(replies[request.url!])
  })
  app = await Gatehouse.start({
    env: { GATEHOUSE_ECB_URL: source.url, GATEHOUSE_CFETS_URL: `${source.url}/ccpr.json` },
  })
})
afterAll(() => Promise.all([app.stop(), source.close()]))

test('nothing is fetched until an admin turns a source on, and then its history is', async () => {
  expect([await rate('EUR', 'USD'), asked]).toEqual([undefined, []])
  await app.acme.admin.do('rates.switchFeed', { source: 'ecb', enabled: true })
  await expect.poll(() => rate('EUR', 'USD'), patiently).toBe('1.2')
  expect(asked).toEqual(['/eurofxref-hist-90d.xml'])
})

test('the schedule survives a restart, and then asks only for the day', async () => {
  const succeeded = () => app.installation.query('SELECT 1 FROM "RateFeed" WHERE "succeededAt" IS NOT NULL')
  await expect.poll(succeeded, patiently).toHaveLength(1)
  await app.installation.query(`UPDATE "RateFeed" SET "checkedAt" = '2020-01-01T00:00:00.000+00:00'`)
  await app.restart()
  await expect.poll(() => rate('EUR', 'USD'), patiently).toBe('1.25')
  expect(asked).toEqual(['/eurofxref-hist-90d.xml', '/eurofxref-daily.xml'])
})

test('an error inside HTTP 200 is shown, keeps the rates, and clears with the next success', async () => {
  const good = replies['/ccpr.json']
  const refresh = () => app.acme.admin.do('rates.refresh', { source: 'cfets' })
  await refresh()
  for (const bad of [good.replace('"200"', '"500"'), '<html>Access denied</html>']) {
    replies['/ccpr.json'] = bad
    await expect(refresh()).rejects.toThrow(/not a successful CFETS/)
  }
  expect([(await feed('cfets')).failure, await rate('USD', 'CNY')]).toEqual([expect.stringContaining('CFETS'), '6.959'])
  replies['/ccpr.json'] = good
  await refresh()
  expect((await feed('cfets')).failure).toBeNull()
})
