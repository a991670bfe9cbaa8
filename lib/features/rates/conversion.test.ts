import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { convert, findLegs } from './conversion'
import { findPair, readCurrency } from './currencies'
import { addDays, customsFixingDay } from './days'

const quote = (pair, rate, date = '2026-02-06') => ({ ...findPair(pair)!, rate, date })

test.each([
  ['usd', 'USD'],
  ['美元', 'USD'],
  ['美金', 'USD'],
  ['US Dollars', 'USD'],
  ['ＪＰＹ', 'JPY'],
  ['RMB', 'CNY'],
  ['euros', 'EUR'],
  ['港币', 'HKD'],
  ['福林', 'HUF'],
  ['ILS', 'ILS'],
  ['美元（USD）', 'USD'],
  ['JPY 日元', 'JPY'],
  ['TRL', 'TRL'],
])('%s is %s', (name, code) => expect(readCurrency(name)).toBe(code))

test('a name that fits several currencies, or none, is refused', () => {
  expect(() => readCurrency('克朗')).toThrow(/several currencies.*SEK/)
  expect(() => readCurrency('￥')).toThrow(/CNY, JPY/)
  expect(() => readCurrency('XQZ')).toThrow(/Unknown currency/)
})

test.each(['100JPY/CNY', '100 jpy / cny', '100日元/人民币', '100日元兑人民币', '100JPYCNY'])('%s is a pair', (text) =>
  expect(findPair(text)).toEqual({ base: 'JPY', quote: 'CNY', unit: 100 }),
)

test('rates for a hundred units and inverted pairs convert both ways', () => {
  const [yen, won] = [quote('100JPY/CNY', '4.4321'), quote('CNY/KRW', '200')]
  expect(convert([yen], 'JPY', '10000')).toEqual({ rate: '0.044321', converted: '443.21' })
  expect(convert([yen], 'CNY', '4.4321')).toEqual({ rate: '22.56266781', converted: '100' })
  expect(convert([won], 'KRW', '1000')).toEqual({ rate: '0.005', converted: '5' })
  expect(convert([yen, won], 'JPY', '1').rate).toBe('8.8642')
})

test('arithmetic is decimal, and large sums keep their cents', () => {
  expect(convert([quote('USD/CNY', '7.1')], 'USD', '0.3').converted).toBe('2.13')
  expect(convert([quote('USD/CNY', '7.1234')], 'USD', '123456789012345.67').converted).toBe('879432090850543.1457')
})

test('both legs of a cross rate come from the latest day that has both', async () => {
  const days = fc.uniqueArray(fc.integer({ min: 0, max: 20 }))
  await fc.assert(
    fc.property(days, days, async (dollarDays, yenDays) => {
      const series = (pair, offsets) => offsets.map((offset) => quote(pair, '2', addDays('2026-01-01', offset)))
      const quotes = [...series('EUR/USD', dollarDays), ...series('EUR/JPY', yenDays)]
      quotes.sort((a, b) => b.date.localeCompare(a.date))
      const latest = async (one, other, day) =>
        quotes.find((q) => [q.base, q.quote].every((code) => [one, other].includes(code)) && q.date <= day)
      const legs = await findLegs(latest, { from: 'USD', to: 'JPY', pivot: 'EUR', day: '2026-01-16' })
      const shared = dollarDays.filter((offset) => offset <= 15 && yenDays.includes(offset))
      const day = shared.length > 0 ? addDays('2026-01-01', Math.max(...shared)) : undefined
      expect(legs?.map(({ date }) => date)).toEqual(day && [day, day])
    }),
    { seed: 7 },
  )
})

test("the customs rate is fixed on the previous month's third Wednesday", () => {
  const fixing = (day) => customsFixingDay(day, new Set())
  expect(['2027-01-01', '2027-01-31', '2026-05-10', '2026-11-02'].map(fixing)).toEqual([
    '2026-12-16',
    '2026-12-16',
    '2026-04-15',
    '2026-10-21',
  ])
})

test('a holiday moves the fixing past the weekend to the next trading day', () => {
  const springFestival = new Set(['2026-02-18', '2026-02-19', '2026-02-20', '2026-02-23'])
  expect(customsFixingDay('2026-03-05', springFestival)).toBe('2026-02-24')
})
