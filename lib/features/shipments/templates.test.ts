import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseExactJson, textAt } from './exact-json'
import { checkTemplates, fillAddress, fillBody } from './templates'

test('a 19-digit id goes in and out digit for digit', () => {
  const reply = parseExactJson('{"data":[{"id":1234567890123456789,"kg":12.50,"note":"no. \\"7\\" 8"}]}')
  expect(['data[0].id', '$.data.0.kg', 'data.0.note', 'data.0.constructor'].map((path) => textAt(reply, path))).toEqual(
    ['1234567890123456789', '12.50', 'no. "7" 8', ''],
  )
  expect(fillBody('{"a":{id},"b":"{id}"}', { id: '1234567890123456789' })).toBe(
    '{"a":1234567890123456789,"b":"1234567890123456789"}',
  )
})

test('any value stays one path segment, one query value and one JSON value', async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })), (no) => {
      fc.pre(no !== '.' && no !== '..')
      const url = new URL(fillAddress('https://erp.example/orders/{no}/files?q={no}', { no }))
      expect(url.pathname.split('/').map(decodeURIComponent)).toEqual(['', 'orders', no, 'files'])
      expect([...url.searchParams]).toEqual([['q', no]])
      expect(JSON.parse(fillBody('{"q":"no:{no}"}', { no }))).toEqual({ q: `no:${no}` })
      expect(Object.keys(JSON.parse(fillBody('{"q":{no}}', { no })))).toEqual(['q'])
    }),
    { seed: 7, numRuns: 300 },
  )
})

test('a value cannot climb out of its path', () =>
  expect(() => fillAddress('https://erp.example/orders/{no}/files', { no: '..' })).toThrow(/only dots/))

test.each([
  ['https://{no}.example/', '', /after the host/],
  ['https://erp.example{no}', '', /after the host/],
  ['https://me:secret@erp.example/{no}', '', /no user name/],
  ['https://erp.example/{number}', '', /Unknown placeholder \{number\}. Use: \{no\}/],
  ['https://erp.example/', '', /must use one of/],
  ['https://erp.example/', '{"no": "{no}"', /not valid JSON/],
])('a template that cannot work is refused: %s %s', (url, body, cause) =>
  expect(() => checkTemplates({ url, body }, ['no'])).toThrow(cause),
)
