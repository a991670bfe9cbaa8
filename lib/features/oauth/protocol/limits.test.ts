import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'

let app: Gatehouse
beforeAll(async () => {
  app = await Gatehouse.start({ env: { GATEHOUSE_TRUST_PROXY: 'loopback' } })
})
afterAll(() => app.stop())

/** The test stands in for a trusted proxy, to come from several addresses. */
async function send(address: string, endpoint: string, body?: string, url = app.url) {
  const response = await fetch(`${url}/oauth/${endpoint}`, {
    method: body ? 'POST' : 'GET',
    body,
    headers: { 'x-forwarded-for': address },
  })
  await response.arrayBuffer()
  return response
}

const tokenRequest = (client: string) => `grant_type=refresh_token&client_id=${client}`

test.for([
  ['register', '{}', 20, 3600],
  ['authorize', undefined, 300, 900],
  ['revoke', 'token=x', 300, 900],
  ['token', tokenRequest('one'), 600, 900],
] as const)(
  '/oauth/%s takes its allowance from each address, and no more',
  async ([endpoint, body, limit, seconds]) => {
    for (let sent = 0; sent < limit; sent += 20) {
      const replies = await Promise.all(Array.from({ length: 20 }, () => send('192.0.2.1', endpoint, body)))
      expect(replies.map(({ status }) => status)).not.toContain(429)
    }
    const over = await send('192.0.2.1', endpoint, body)
    expect(over.status).toBe(429)
    expect(Number(over.headers.get('retry-after'))).toSatisfy((wait: number) => wait > seconds - 90 && wait <= seconds)
    expect((await send('192.0.2.2', endpoint, body)).status).not.toBe(429)
  },
)

test('each client has its own allowance at /oauth/token, within that of its address', async () => {
  const { url } = await app.installation.serve({
    GATEHOUSE_OAUTH_TOKEN_RATE_LIMIT: '1',
    GATEHOUSE_OAUTH_TOKEN_IP_RATE_LIMIT: '4',
  })
  const statuses = []
  for (const client of 'aabcd') statuses.push((await send('192.0.2.3', 'token', tokenRequest(client), url)).status)
  expect(statuses).toEqual([401, 429, 401, 401, 429])
})
