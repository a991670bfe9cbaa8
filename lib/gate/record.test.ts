import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { excerpt } from './record'

const key = `sk-${'ab12'.repeat(12)}`

test('an excerpt is at most 4 KB of storable text, and hides a key wherever the cut falls', async () => {
  const filler = fc.constantFrom('a', '海', '😀', '\0', '"')
  await fc.assert(
    fc.property(filler, fc.integer({ min: 0, max: 5000 }), (character, count) => {
      const kept = excerpt(`${character.repeat(count)} ${key} and more`)
      expect(Buffer.byteLength(kept)).toBeLessThanOrEqual(4096)
      expect(kept.isWellFormed() && !kept.includes('\0')).toBe(true)
      expect(kept).not.toContain('ab12')
    }),
    { seed: 1, numRuns: 500, examples: [['a', 4080]] },
  )
})

test.each([
  ['{"password":"hunter2","query":"x"}', '{"password":"***","query":"x"}'],
  ['{"api_key": "abc"}', '{"api_key": "***"}'],
  ['{"text":"{\\"secret\\":\\"abc\\"}"}', '{"text":"{\\"secret\\":\\"***\\"}"}'],
  ['https://a.example/send?key=abc&x=1', 'https://a.example/send?key=***&x=1'],
  ['postgresql://me:abc@db.example/x', 'postgresql://me:***@db.example/x'],
  ['risk-management-and-compliance-policy', 'risk-management-and-compliance-policy'],
])('%s is recorded as %s', (text, kept) => {
  expect(excerpt(text)).toBe(kept)
})
