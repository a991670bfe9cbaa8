import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { cfetsJson, ecbXml, exportFile, importFile } from '@/e2e/support/trade'

let app: Gatehouse
const ask = (currency: string, more?: object) => app.acme.call('query_exchange_rate', { currency, ...more })
const load = (file: BodyInit, options?: object) => importFile(app.acme, 'rates', file, options)

beforeAll(async () => {
  app = await Gatehouse.start({ init: ['--locale', 'en', '--sample'] })
})
afterAll(() => app.stop())

test('on the first day a key passes its check, lists the tool, gets a sample rate free and finds the record', async () => {
  expect((await app.acme.admin.do('keys.check', { id: app.acme.keyId })).usableTools).toBeGreaterThan(0)
  expect(await app.acme.toolNames()).toContain('query_exchange_rate')
  const { text, data } = await ask('美金', { amount: 100 })
  expect(data).toMatchObject({ rate: '7', converted: '700', source: 'sample', sample: true })
  expect(text).toMatch(/^Sample data/)
  expect((await app.acme.admin.do('calls.list')).items).toMatchObject([
    { tool: 'query_exchange_rate', status: 'success', points: 0 },
  ])
})

test("the ECB's XML and both of its CSV layouts import, and the sample steps aside", async () => {
  const xml = ecbXml({
    '2026-02-06': { USD: '1.2500', CNY: '8.5', JPY: '170' },
    '2026-02-05': { USD: '1.2', CNY: '8.4' },
  })
  expect(await load(xml)).toMatchObject({ created: 5 })
  expect(await load('Date, USD, CNY, \n9 February 2026, 1.28, 8.96, \n')).toMatchObject({ created: 2 })
  expect(await load('Date,USD,CYP,CNY,\n2026-02-06,1.25,N/A,8.5,\n2026-02-04,1.1,N/A,8.25,\n')).toEqual({
    created: 2,
    updated: 0,
    unchanged: 2,
  })
  expect((await ask('GBP')).text).toMatch(/no market rate for GBP\/CNY.*\/rates/)
})

test('a weekend takes the Friday, and a cross rate comes from one day', async () => {
  expect((await ask('usd', { date: '2026/2/8', amount: 0.1 })).data).toMatchObject({
    rate: '6.8',
    converted: '0.68',
    date: '2026-02-06',
    source: 'ecb',
    notices: ['There is no rate for 2026-02-08, so this is the latest earlier one, from 2026-02-06.'],
  })
  expect((await ask('USD', { to: '日元', date: '2026-02-09' })).data).toMatchObject({ rate: '136', date: '2026-02-06' })
})

test('a rate over a week old says so first of all', async () => {
  expect((await ask('USD', { date: '2026-02-16' })).text).toMatch(/^1 USD = 7 CNY/)
  expect((await ask('USD', { date: '2026-02-17' })).text).toMatch(/^Out of date.*8 days earlier/)
})

test('CFETS answers a yuan pair unless the ECB is more recent, and never half of another pair', async () => {
  await load(
    cfetsJson('2026-02-06', { 'USD/CNY': '6.9590', '100JPY/CNY': '4.4321', 'CNY/KRW': '200.00', 'CNY/THB': '---' }),
  )
  const on = async (currency, date, to?) => (await ask(currency, { date, to })).data
  expect(await on('USD', '2026-02-06')).toMatchObject({ source: 'cfets', rate: '6.959' })
  expect(await on('JPY', '2026-02-06')).toMatchObject({ source: 'cfets', rate: '0.044321' })
  expect(await on('韩元', '2026-02-06')).toMatchObject({ source: 'cfets', rate: '0.005' })
  expect(await on('USD', '2026-02-09')).toMatchObject({ source: 'ecb', rate: '7' })
  expect(await on('USD', '2026-02-06', 'JPY')).toMatchObject({ source: 'ecb', rate: '136' })
  expect(await on('USD', '2026-02-06', 'KRW')).toBeUndefined()
})

test('the customs rate waits for a missing day to be explained, and then moves past the holiday', async () => {
  await load(ecbXml({ '2026-02-18': { USD: '1.2', CNY: '8.4' } }))
  await load('日期,USD/CNY,100JPY/CNY\n2026-02-13,6.95,4.5\n2026-02-24,6.94,4.4\n数据来源：中国货币网,,')
  const customs = (currency = 'USD') => ask(currency, { kind: 'customs', date: '2026-03-15' })
  for (const date of ['2026-02-18', '2026-02-19', '2026-02-20', '2026-02-23']) {
    expect(await customs()).toMatchObject({ isError: true, text: expect.stringContaining(`central parity of ${date}`) })
    await app.acme.admin.do('rates.markHoliday', { date })
  }
  expect((await customs()).data).toMatchObject({ rate: '6.94', date: '2026-02-24', source: 'cfets' })
  expect((await customs('JPY')).data.rate).toBe('0.044')
})

test("a month's entered customs rate holds for that month alone", async () => {
  await app.acme.admin.do('rates.save', { source: 'customs', date: '2026-03-01', base: 'USD', rate: '6.9414' })
  expect((await ask('USD', { kind: 'customs', date: '2026-03' })).data).toMatchObject({
    rate: '6.9414',
    source: 'customs',
  })
  expect((await ask('USD', { kind: 'customs', date: '2026-04-01' })).text).toContain('2026-03-18')
  expect((await ask('USD', { kind: 'customs', date: '2999-01-01' })).text).toContain('will not be fixed until')
})

test("the company's own rates are kept apart, however the file names the pair", async () => {
  await load('日期,币种,汇率\n2026-02-01,美元,7.2\n2026-02-01,100日元,4.5\n2026-02-02,EUR/USD,1.3')
  const own = async (currency, to?) => (await ask(currency, { to, kind: 'company', date: '2026-02-06' })).data
  expect(await own('USD')).toMatchObject({ rate: '7.2', source: 'company' })
  expect(await own('USD', 'JPY')).toMatchObject({ rate: '160' })
  expect(await own('EUR', 'USD')).toMatchObject({ rate: '1.3' })
})

test('a table of currencies that does not say whose it is needs a source', async () => {
  const file = 'Date,USD,GBP\n2026-01-05,1.2,0.8'
  await expect(load(file)).rejects.toThrow(/Source/)
  await load(file, { source: 'ecb' })
  expect((await ask('GBP', { to: 'USD', date: '2026-01-05' })).data.rate).toBe('1.5')
})

test.each([
  [ecbXml({ '2026-01-02': { USD: '1.2' } }).slice(0, -30), /incomplete or malformed/],
  ['source,date,pair,rate\necb,2026-01-02,USD/CNY,7', /always against EUR/],
  ['日期,币种,汇率\n2026-01-02,美元,711.5', /for 100 units/],
  ['日期,币种,汇率(每100外币)\n2026-01-02,日元,4.52', /for 100 units/],
  ['date,pair,rate\n2026-01-02,USD/CNY,0', /above zero/],
  ['Date,USD,CNY\n2026-01-02,1,2,8.4', /cells/],
])('a bad file is refused with its cause', (file, cause) => expect(load(file)).rejects.toThrow(cause))

test.each(['csv', 'xlsx', 'jsonl'])('a %s export imports again unchanged', async (format) =>
  expect(await load(await exportFile(app.acme, 'rates', format))).toEqual({ created: 0, updated: 0, unchanged: 24 }),
)

test('the page lists the latest rate of every pair, newest first', async () => {
  const stored = await app.installation.query(
    `SELECT "source", "base", "quote", MAX("date") AS "date" FROM "ExchangeRate" WHERE "source" <> 'sample' AND "companyId" = ?
     GROUP BY "source", "base", "quote" ORDER BY 4 DESC, 1, 2, 3`,
    [app.acme.id],
  )
  expect(stored.length).toBeGreaterThan(10)
  expect((await app.acme.admin.do('rates.overview')).pairs).toMatchObject(stored)
})

test("deleting a pair's history leaves the other sources' alone", async () => {
  expect(await app.acme.admin.do('rates.deletePair', { source: 'cfets', base: 'USD', quote: 'CNY' })).toEqual({
    deleted: 3,
  })
  expect((await ask('USD', { date: '2026-02-06' })).data).toMatchObject({ source: 'ecb', rate: '6.8' })
})

test.each([
  [{ currency: 'peso' }, /several currencies/],
  [{ currency: 'USD', date: '2026-02-30' }, /not a date/],
  [{ currency: '人民币' }, /Both currencies are CNY/],
])('bad arguments name their cause', async (args, cause) =>
  expect((await app.acme.call('query_exchange_rate', args)).text).toMatch(cause),
)

test("with only the company's own rate, a market query says how to get that one", async () => {
  await load('日期,币种,汇率\n2026/1/5,NZD,4.2\n')
  expect(await ask('NZD')).toMatchObject({ isError: true, text: expect.stringContaining('ask with kind "company"') })
  expect((await ask('NZD', { kind: 'company' })).data.rate).toBe('4.2')
})
