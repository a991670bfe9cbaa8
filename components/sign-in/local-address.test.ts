import { expect, test } from 'vitest'
import { localAddress } from './local-address'

const origin = 'https://gate.example'

test('signing in returns to the page that was asked for', () => {
  expect(localAddress('/calls?status=success', origin)).toBe(`${origin}/calls?status=success`)
  expect(localAddress(null, origin)).toBe(`${origin}/`)
})

test.each([
  'https://other.example/',
  '//other.example',
  '/\\other.example',
  '/.//other.example',
  'javascript:1',
  `blob:${origin}/1`,
  'http://[',
])('signing in never leaves the site for %s', (wanted) =>
  expect(localAddress(wanted, origin).startsWith(`${origin}/`)).toBe(true),
)
