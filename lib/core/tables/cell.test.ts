import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { cell, formatDateTime } from '.'

const hints = { timeZone: 'Asia/Shanghai' }

test.each([
  '2026-01-31',
  '2026/1/31',
  '2026.01.31',
  '20260131',
  '2026年1月31日',
  '２０２６－０１－３１',
  '31/01/2026',
  '1/31/2026',
  '31.01.2026',
  '31 Jan 2026',
  '31 January 2026',
  '31-Jan-26',
  'Jan 31, 2026',
  'Saturday, January 31st, 2026',
  '46053',
  '2026-01-31 23:30',
  '2026-01-31T00:00:00Z',
])('%s is 31 January 2026', (text) => expect(cell.date()(text, hints)).toBe('2026-01-31'))

test.each([
  '2026-02-30',
  '2026-13-01',
  '26/1/31',
  '2026-01',
  '2026',
  'soon',
  '31 Foo 2026',
  'Jan 2026',
  '2026-01-31 25:00',
])('%s is refused as a date', (text) => expect(() => cell.date()(text, hints)).toThrow(`“${text}” is not a date`))

test.each([
  '2026-01-31 14:30',
  '2026/1/31 2:30:00 PM',
  '2026年1月31日 下午2:30',
  '2026年1月31日14时30分',
  '2026-01-31T06:30:00.000Z',
  '2026-01-31T12:00:00+05:30',
  '2026-01-31 01:30 -0500',
  '46053.604166667',
])('%s is 14:30 in Shanghai', (text) => expect(cell.dateTime()(text, hints)).toBe('2026-01-31T06:30:00.000Z'))

test('a local time follows daylight saving', () => {
  const parse = (text) => cell.dateTime()(text, { timeZone: 'America/New_York' })
  expect(parse('2026-03-08 01:30')).toBe('2026-03-08T06:30:00.000Z')
  expect(parse('2026-03-08 03:30')).toBe('2026-03-08T07:30:00.000Z')
})

test.each([
  ['1,234.50', '1234.5'],
  ['1.234,5', '1234.5'],
  ['1\u00a0234,5', '1234.5'],
  ["1'234.5", '1234.5'],
  ['１２．５', '12.5'],
  ['0,123', '0.123'],
  ['7.123', '7.123'],
  ['.5', '0.5'],
  ['1.25E+2', '125'],
  ['(12.5)', '-12.5'],
  ['12.5-', '-12.5'],
  ['−3', '-3'],
  ['12.5 KGS', '12.5'],
  ['12345678901234567890.123456789', '12345678901234567890.123456789'],
])('%s is %s', (text, value) => expect(cell.decimal({ units: ['kg', 'kgs'] })(text, hints)).toBe(value))

test.each(['NaN', 'inf', 'n/a', 'about 5', '1,23,4', '1.2.3', '5 lb', 'kg', '-', '0x10', '1e999'])(
  '%s is refused as a number',
  (text) => expect(() => cell.decimal({ units: ['kg'] })(text, hints)).toThrow('is not a number'),
)

test('whole numbers are whole and in range', () => {
  expect(['12.0', '1,200'].map((text) => cell.integer()(text, hints))).toEqual([12, 1200])
  expect(() => cell.integer()('1.5', hints)).toThrow('not a whole number')
  expect(() => cell.integer()('3000000000', hints)).toThrow('above the maximum')
  expect(() => cell.integer({ min: 0 })('-1', hints)).toThrow('below the minimum')
})

test('a code keeps every digit or is refused', () => {
  expect(cell.code()('００123456789012345678', hints)).toBe('00123456789012345678')
  expect(cell.code()('1E5', hints)).toBe('1E5')
  expect(() => cell.code()('8.47E+09', hints)).toThrow('lost digits')
})

test('lists, choices and booleans take the usual spellings', () => {
  expect(cell.list()('a\n\n b\na')).toEqual(['a', 'b'])
  expect(cell.list()('["a", "b, c"]')).toEqual(['a', 'b, c'])
  expect(['是', 'TRUE', 'No', '0'].map(cell.boolean())).toEqual([true, true, false, false])
  const direction = cell.choice({ import: ['进口'], export: ['出口'] })
  expect(['ＩＭＰＯＲＴ', 'Export.', '出口'].map(direction)).toEqual(['import', 'export', 'export'])
  expect(() => direction('up')).toThrow('“up” is not one of: import/进口, export/出口.')
})

test('any instant, written on any clock, reads back the same on another', () =>
  fc.assert(
    fc.property(
      fc.date({ min: new Date('1980-01-01'), max: new Date('2100-01-01'), noInvalidDate: true }),
      fc.constantFrom('Asia/Shanghai', 'America/St_Johns', 'Europe/Berlin', 'UTC'),
      (time, zone) =>
        cell.dateTime()(formatDateTime(time.toISOString(), zone), { timeZone: 'Asia/Tokyo' }) === time.toISOString(),
    ),
    { seed: 1 },
  ))
