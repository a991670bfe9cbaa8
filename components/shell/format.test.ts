import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createFormat } from './format'

test('times are written and read in the company’s zone', () => {
  const format = createFormat('zh-CN', 'Asia/Shanghai')
  expect(format.dateTime('2026-12-31T16:00:05Z')).toBe('2027-01-01 00:00:05')
  expect(format.instant('2027-01-01')).toBe('2026-12-31T16:00:00.000Z')
})

test('a time that the clocks showed reads back as the same time, across changes of offset', async () => {
  const zones = ['America/New_York', 'Europe/Berlin', 'Australia/Lord_Howe', 'Asia/Kathmandu'].map((zone) =>
    createFormat('en', zone),
  )
  const changeDays = ['2026-03-08', '2026-03-29', '2026-04-05', '2026-10-04', '2026-10-25', '2026-11-01']
  await fc.assert(
    fc.property(
      fc.constantFrom(...zones),
      fc.constantFrom(...changeDays),
      fc.integer({ min: -60, max: 60 }),
      (format, day, quarters) => {
        const shown = format.local(Date.parse(day) + quarters * 900_000)
        expect(format.local(format.instant(shown))).toBe(shown)
      },
    ),
    { seed: 1, numRuns: 2000 },
  )
})

test('a half-typed or mangled time never throws', () => {
  const format = createFormat('en', 'Asia/Shanghai')
  for (const text of [
    '0002-01-01T00:00',
    '0202-01-01',
    '9999-12-31T23:59',
    '202611-01-01',
    '+275760-09-13',
    'yesterday',
  ])
    expect(format.instant(text)).toBeTypeOf('string')
  expect(format.instant('yesterday')).toBe('yesterday')
})

test('a duration takes the largest unit that fits, in the reader’s language', () => {
  const durations = [0, 0.256, 12.4, 1500, 150_000, 5_400_000, 3 * 86_400_000]
  expect(durations.map(createFormat('en', 'UTC').duration).join()).toBe('0 ms,0.26 ms,12 ms,1.5 s,2.5 min,1.5 h,3 d')
  expect(createFormat('zh-CN', 'UTC').duration(150_000)).toBe('2.5 分钟')
})
