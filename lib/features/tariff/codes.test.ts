import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { codeInQuery, readCode } from './codes'
import { formatCode } from './schema'

test.each([
  '8471.30',
  '8471 30',
  '84.71.30',
  '８４７１．３０',
  '8471-30',
  'HS 8471.30',
  'HS编码：847130',
  ' 8471。30 ',
])('a query is the same code in any punctuation: %s', (query) => expect(codeInQuery(query)).toBe('847130'))

test.each(['laptop', '3D打印机', '304 steel', '...', '编码器'])('goods are not taken for a code: %s', (query) =>
  expect(codeInQuery(query)).toBeUndefined(),
)

test.each([
  ['1', '01'],
  ['101', '0101'],
  ['10121', '010121'],
  ['101.21', '010121'],
  ['1012100', '01012100'],
  ['101210010', '0101210010'],
  ['101210010999', '0101210010999'],
  ['84713090.1', '8471309010'],
  ['1012100.1', '0101210010'],
  ['84713090.00.999', '8471309000999'],
  ['8471309000.999', '8471309000999'],
  ["'0101.2100", '01012100'],
])('a zero that a spreadsheet dropped is restored: %s', (cell, code) => expect(readCode(cell)).toBe(code))

test.each(['8.47E+09', '8,47E+09', '8.4713e9', '8471.3'])('a code that lost digits is refused: %s', (cell) =>
  expect(() => readCode(cell)).toThrow(/lost digits/),
)

test.each(['abc', '01012', '12345678901', '0'])('what is no code is refused: %s', (cell) =>
  expect(() => readCode(cell)).toThrow(/not an HS code/),
)

test('ten digits show as eight and two, and six are never padded', () => {
  expect(['84', '8471', '847130', '84713090', '8471309000'].map(formatCode)).toEqual([
    '84',
    '8471',
    '8471.30',
    '84713090',
    '84713090.00',
  ])
})

test('every code survives being shown, and being saved as a whole number', async () => {
  const codes = fc.stringMatching(/^(0[1-9]|[1-9]\d)(\d\d){0,4}$|^(0[1-9]|[1-9]\d)\d{11}$/)
  await fc.assert(
    fc.property(codes, (code) => {
      expect([readCode(formatCode(code)), readCode(String(Number(code))), codeInQuery(formatCode(code))]).toEqual([
        code,
        code,
        code,
      ])
    }),
    { seed: 7 },
  )
})
