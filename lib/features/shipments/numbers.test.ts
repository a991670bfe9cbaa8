import { expect, test } from 'vitest'
import { containerCheckDigit, isWellFormedNumber, numberKey, partKeys } from './numbers'

test.each(['csqu 305438-3', 'ＣＳＱＵ３０５４３８３', 'CSQU\u200b305438—3\u3000', 'CSQU－3054383'])(
  'width, case, spaces and hyphens do not count: %s',
  (text) => expect(numberKey(text)).toBe('CSQU3054383'),
)

test.each(['CSQU3054383', 'MSKU9070323', 'TCLU7845400'])('the ISO 6346 check digit of %s', (key) => {
  const values = Object.fromEntries(
    [...'0123456789A?BCDEFGHIJK?LMNOPQRSTU?VWXYZ'].map((character, value) => [character, value]),
  )
  const sum = [...key.slice(0, 10)].reduce((total, character, at) => total + values[character]! * 2 ** at, 0)
  expect(containerCheckDigit(key)).toBe(String((sum % 11) % 10))
})

test("the standard's own example is valid, and other shapes have no check digit", () => {
  expect(containerCheckDigit('CSQU3054380')).toBe('3')
  expect(containerCheckDigit('CSQU305438')).toBeUndefined()
})

test.each(['', '..', '%', "A'OR'1", 'A'.repeat(65)])('%j is not a number', (text) =>
  expect(isWellFormedNumber(numberKey(text))).toBe(false),
)

test.each([
  ['PO-1，po 2;\nPO1', ['PO1', 'PO2']],
  ['PO1,', ['PO1']],
  ['PO9 / PO10', ['PO9', 'PO10']],
  ['1001/1002', ['1001', '1002']],
  ['45000123 450001234', ['45000123', '450001234']],
  ['A/1、B/2', ['A/1', 'B/2']],
  ...['PO 7', 'JOB/1', 'PO/2027/001', 'SH2027/001', '01/02', '784 12345675', 'CSQU 305438 3'].map((one) => [one, []]),
])('the numbers within %j', (cell, keys) => expect(partKeys(cell)).toEqual(keys))
