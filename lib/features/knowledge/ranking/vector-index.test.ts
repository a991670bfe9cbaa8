import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { packMean, VectorIndex } from './vector-index'

test('a large index, which picks by sign first, still finds a vector from a noisy copy of it', async () => {
  const numbers = await fc.sample(fc.noBias(fc.integer({ min: -1000, max: 1000 })), { seed: 3, numRuns: 20_000 })
  const vectorAt = (start) => Float32Array.from(numbers.slice(start, start + 96))
  const index = new VectorIndex()
  for (let i = 0; i < 6000; i++) index.set({ id: String(i) }, packMean([vectorAt(i)]))
  for (let i = 0; i < 6000; i += 301) {
    const noise = vectorAt(10_000 + i)
    const query = vectorAt(i).map((value, at) => value + noise[at])
    expect(index.nearest(query, 1)[0].entry.id).toBe(String(i))
    expect(index.nearest(query, 1, ({ id }) => id === '7')[0].entry.id).toBe('7')
  }
})
