import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatOf } from './formats'
import { indentJson, readGrid } from './read-data'
import { PART_CHARS, splitBlocks, splitLines } from './split-text'

const texts = fc
  .array(fc.tuple(fc.constantFrom('a', '😀', '\n', 'word\n\n', '\n```\ncode\n\ncode\n```\n'), fc.nat(4000)), {
    maxLength: 8,
  })
  .map((runs) => runs.map(([text, times]) => text.repeat(times)).join(''))

test('splitting loses nothing, and cuts no character and no fenced block in two', async () => {
  await fc.assert(
    fc.property(texts, (text) => {
      const [lines, blocks] = [splitLines(text), splitBlocks(text)]
      for (const parts of [lines, blocks]) expect(parts.map((part) => part.text).join('') === text).toBe(true)
      expect(lines.every((part) => part.text.length <= PART_CHARS && part.text.isWellFormed())).toBe(true)
      expect(blocks.every((part) => part.text.split('```').length % 2 === 1)).toBe(true)
      const last = lines.at(-1)
      if (last) expect(last.firstLine + last.lines - 1).toBe(text.replace(/\n$/, '').split('\n').length)
    }),
    { seed: 7, numRuns: 100 },
  )
})

test.each([
  ['report', 'text/markdown; charset=utf-8', { preview: 'markdown' }],
  ['logo', 'image/svg+xml', { preview: 'page' }],
  ['data.txt', 'application/problem+json', { preview: 'json' }],
  ['src/App.TSX', 'text/plain', { language: 'tsx' }],
  ['docker/Dockerfile', 'text/plain', { language: 'docker' }],
  ['fix.py', 'text/x-diff', { language: 'diff' }],
  ['rows.csv', 'text/plain', { table: 'csv' }],
])('%s of type %s is recognised', (name, contentType, format) => {
  expect(formatOf({ name, contentType })).toMatchObject(format)
})

test('a table keeps cells beyond its header, and the keys that only later objects have', () => {
  const csv = readGrid('a,b\n1,"x,y",extra\n', 'csv')
  expect([csv?.header, csv?.rowAt(0)]).toEqual([
    ['a', 'b', ''],
    ['1', 'x,y', 'extra'],
  ])
  const json = readGrid('[{"a":1},{"b":{"c":null}}]', 'json')
  expect([json?.header, json?.rowAt(1)]).toEqual([
    ['a', 'b'],
    ['', '{"c":null}'],
  ])
  expect([readGrid('[1]', 'json'), indentJson('{broken'), indentJson('{"a":1}')]).toEqual([
    undefined,
    '{broken',
    '{\n  "a": 1\n}',
  ])
})
