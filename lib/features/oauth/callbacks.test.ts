import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { isRegisteredCallback } from './callbacks'

test('whatever passes for a registered callback leads a browser to the registered host and path', async () => {
  const pieces = fc.constantFrom(':', ':80', ':8080', '@', '.', '/', '\\', '?', '#', 'other.example', '%2f', '\t', '0')
  const noise = fc.array(pieces, { maxLength: 3 }).map((parts) => parts.join(''))
  const origin = fc.constantFrom('http://localhost', 'http://127.0.0.1', 'http://[::1]', 'https://client.example')
  let accepted = 0
  await fc.assert(
    fc.property(origin, noise, fc.oneof(fc.constant(''), noise), (start, middle, end) => {
      const [registered, given] = [`${start}/cb`, `${start}${middle}/cb${end}`]
      if (!isRegisteredCallback([registered], given)) return
      accepted++
      const url = new URL(given)
      if (url.protocol === 'http:') url.port = ''
      expect(url.href).toBe(registered)
    }),
    { seed: 3, numRuns: 5000 },
  )
  expect(accepted).toBeGreaterThan(100)
})
