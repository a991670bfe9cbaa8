import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Postings } from './postings'
import { Tally } from './tally'

test('a tally that is reused and outgrows what was expected sums as a map does', async () => {
  const tally = new Tally()
  const hash = fc.oneof(fc.integer(), fc.integer({ min: -3, max: 3 }))
  await fc.assert(
    fc.property(fc.nat(20), fc.array(hash, { size: 'large' }), (expected, hashes) => {
      const sums = new Map()
      tally.clear(expected)
      for (const one of hashes) {
        expect(tally.has(one)).toBe(sums.has(one))
        tally.add(one, 2)
        sums.set(one, (sums.get(one) ?? 0) + 2)
      }
      expect(Array.from({ length: tally.length }, (_, i) => [tally.hashes[i], tally.sums[i]])).toEqual([...sums])
    }),
    { seed: 3 },
  )
})

test('posting lists of every length keep their own items while they grow side by side', () => {
  const postings = new Postings()
  const lengths = Array.from({ length: 600 }, (_, length) => length)
  const handles = lengths.map(() => 0)
  const valueAt = (list, slot) => 1 + ((list + slot) % 255)
  for (const slot of lengths)
    for (const list of lengths.slice(slot + 1))
      handles[list] = postings.append(handles[list], slot, valueAt(list, slot))
  for (const list of lengths) {
    const totals = new Float32Array(lengths.length)
    postings.addScaled(handles[list], 1, totals)
    expect(totals.join()).toBe(lengths.map((slot) => (slot < list ? valueAt(list, slot) : 0)).join())
  }
})
