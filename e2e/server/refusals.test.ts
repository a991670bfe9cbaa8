import { afterAll, beforeAll, expect, test } from 'vitest'
import { type Company, Gatehouse } from '@/e2e/support/gatehouse'

const LISTED_ORIGIN = 'https://app.example.com'
const search = {
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: { name: 'search_knowledge', arguments: { query: 'a' } },
}

let app: Gatehouse
let other: Company
let addresses = 0
beforeAll(async () => {
  const env = {
    GATEHOUSE_ALLOWED_ORIGINS: LISTED_ORIGIN,
    GATEHOUSE_IP_RATE_LIMIT: '30',
    GATEHOUSE_TRUST_PROXY: 'loopback',
  }
  app = await Gatehouse.start({ env })
  other = await app.addCompany('Other', ['--locale', 'en'])
})
afterAll(() => app.stop())

/** From a new documentation address each time, as a trusted proxy would report it. */
async function send({ path = '/mcp?customer_code=acme', key = app.acme.key, headers = {}, ...init } = {}) {
  const response = await fetch(app.url + path, {
    method: 'POST',
    body: JSON.stringify(search),
    duplex: 'half',
    ...init,
    headers: {
      'x-forwarded-for': `2001:db8::${++addresses}`,
      ...(key && { authorization: `Bearer ${key}` }),
      ...headers,
    },
  })
  const text = await response.text()
  const body = text ? JSON.parse(text) : {}
  return { status: response.status, headers: response.headers, body, code: body.code ?? body.error?.code }
}

test('each refusal comes before all of the later ones, and none leaves a record', async () => {
  const key = await other.createKey({ mcpAccess: false, ratePerMinute: 1 })
  await key.api('/openapi.json')
  const setCompany = async (assignments) => {
    await app.installation.query(`UPDATE "Company" SET ${assignments} WHERE "id" = ?`, [other.id])
    await other.rightsChanged()
  }
  await setCompany(`"suspended" = true, "planId" = 'basic', "planExpiresAt" = '2020-01-01T00:00:00.000+00:00'`)
  const crowded = { 'x-forwarded-for': '192.0.2.1' }
  for (let count = 0; count < 30; count++) await send({ headers: crowded, key: '' })

  const origin = { origin: 'https://elsewhere.example' }
  const request = {
    path: '/mcp',
    key: '',
    method: 'PUT',
    headers: { ...crowded, ...origin },
    body: 'x'.repeat(2 * 1024 * 1024 + 1),
  }
  const steps = [
    [405, 'method_not_allowed', () => Object.assign(request, { method: 'POST' })],
    [429, undefined, () => Object.assign(request, { headers: origin })],
    [403, 'origin_not_allowed', () => Object.assign(request, { headers: {} })],
    [413, 'payload_too_large', () => Object.assign(request, { body: '{' })],
    [400, -32700, () => Object.assign(request, { body: JSON.stringify([search]) })],
    [400, -32600, () => Object.assign(request, { body: '{"hello":1}' })],
    [
      400,
      -32600,
      () => Object.assign(request, { body: JSON.stringify(search).replace('"a"', '['.repeat(62) + ']'.repeat(62)) }),
    ],
    [400, -32600, () => Object.assign(request, { body: JSON.stringify(search) })],
    [401, 'unauthorized', () => Object.assign(request, { key: key.key })],
    [401, 'unauthorized', () => Object.assign(request, { path: '/mcp?customer_code=oTHER' })],
    [403, 'company_suspended', () => setCompany('"suspended" = false')],
    [403, 'plan_not_supported', () => setCompany('"planExpiresAt" = NULL')],
    [403, 'plan_not_supported', () => setCompany(`"planId" = 'pro'`)],
    [403, 'mcp_not_authorized', () => other.admin.do('keys.update', { id: key.keyId, mcpAccess: true })],
    [429, 'rate_limited', () => other.admin.do('keys.update', { id: key.keyId, ratePerMinute: null })],
  ]
  for (const [index, [status, code, mend]] of steps.entries()) {
    expect(await send(request), `step ${index}`).toMatchObject({ status, code })
    await mend()
  }
  expect(await other.records()).toEqual([])
  expect((await send(request)).body.result.isError).toBe(false)
})

test('other methods get 405 with Allow, and paths below /mcp get 404', async () => {
  for (const method of ['GET', 'DELETE', 'OPTIONS']) {
    const { status, headers } = await send({ method, body: undefined })
    expect([status, headers.get('allow')]).toEqual([405, 'POST'])
  }
  expect(await send({ path: '/mcp/sse' })).toMatchObject({ status: 404, code: 'not_found' })
})

test('a body of undeclared length is counted as it streams', async () => {
  const chunked = (text) => new Blob([text]).stream()
  expect((await send({ body: chunked(' '.repeat(3 * 1024 * 1024)) })).status).toBe(413)
  expect((await send({ body: chunked(JSON.stringify(search)) })).status).toBe(200)
})

test('401 says where to authorize, for a wrong, revoked, rotated or expired key and for a wrong company code', async () => {
  const [revoked, rotated] = [await app.acme.createKey(), await app.acme.createKey()]
  expect((await send({ key: rotated.key })).status).toBe(200)
  const expired = await app.acme.createKey({ expiresAt: '2020-01-01T00:00:00Z' })
  await app.acme.admin.do('keys.revoke', { id: revoked.keyId })
  const renewed = await app.acme.admin.do('keys.rotate', { id: rotated.keyId })
  for (const request of [
    ...['', 'nonsense', `sk-${'0'.repeat(48)}`, revoked.key, rotated.key, expired.key, other.key].map((key) => ({
      key,
    })),
    { path: '/mcp' },
    { path: '/mcp?customer_code=other' },
    { path: '/mcp?customer_code=acme&customer_code=other' },
    { headers: { 'x-customer-code': 'other' } },
  ]) {
    const { status, code, headers } = await send(request)
    expect([status, code]).toEqual([401, 'unauthorized'])
    expect(headers.get('www-authenticate')).toBe(
      `Bearer resource_metadata="${app.url}/.well-known/oauth-protected-resource"`,
    )
  }
  const byHeaders = { path: '/mcp', key: '', headers: { 'x-api-key': renewed.key, 'x-customer-code': 'ACME' } }
  expect((await send(byHeaders)).status).toBe(200)
})

test("a key's rate counts every request to /mcp and /api/v1, and the plan caps it", async () => {
  const { key } = await app.acme.createKey({ ratePerMinute: 2 })
  await send({ key, body: '{"jsonrpc":"2.0","id":1,"method":"ping"}' })
  await send({ key, path: '/api/v1/tools/search_knowledge?customer_code=acme', body: '{"query":"a"}' })
  const { body, headers } = await send({ key })
  expect(body).toMatchObject({ code: 'rate_limited', retry_after_seconds: Number(headers.get('retry-after')) })
  expect(body.retry_after_seconds).toBeGreaterThan(0)

  const basic = await app.addCompany('basic', ['--plan', 'basic'])
  const eager = await basic.createKey({ ratePerMinute: 1000 })
  const request = { key: eager.key, path: '/api/v1/tools/search_knowledge?customer_code=basic', body: '{"query":"a"}' }
  const replies = await Promise.all(Array.from({ length: 65 }, () => send(request)))
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(60)
})

test('an address over its rate gets RateLimit headers, and the console says that a valid caller hit it', async () => {
  const headers = { 'x-forwarded-for': '192.0.2.2' }
  for (let count = 0; count < 30; count++)
    await send({ headers, path: '/api/v1/openapi.json', method: 'GET', body: undefined, key: '' })
  const limited = await send({ headers })
  expect(limited.body).toEqual({ success: false, message: '请求过于频繁，请稍后再试' })
  expect([limited.headers.get('ratelimit-limit'), limited.headers.get('ratelimit-remaining')]).toEqual(['30', '0'])
  await expect.poll(async () => (await app.acme.admin.do('calls.summary')).addressLimitHit?.address).toBe('192.0.2.2')
})

test('X-Forwarded-For counts for nothing unless the proxy is trusted', async () => {
  const server = await app.installation.serve({ GATEHOUSE_TRUST_PROXY: '' })
  const headers = { ...app.acme.headers, 'x-forwarded-for': '192.0.2.3', 'x-gatehouse-address': '192.0.2.3' }
  await fetch(`${server.url}/mcp`, { method: 'POST', headers, body: JSON.stringify(search) })
  expect((await app.acme.records()).at(-1).address).toBe('127.0.0.1')
})

test('a listed origin gets its preflight and can read replies', async () => {
  const headers = { origin: LISTED_ORIGIN, 'access-control-request-headers': 'authorization' }
  const preflight = await send({ method: 'OPTIONS', body: undefined, key: '', headers })
  expect([preflight.status, preflight.headers.get('access-control-allow-headers')]).toEqual([204, 'authorization'])
  expect((await send({ headers })).headers.get('access-control-allow-origin')).toBe(LISTED_ORIGIN)
})

test('the console API needs a session, its own origin, and POST for a change', async () => {
  const { cookie } = app.acme.admin
  const create = { path: '/api/console/keys.create', body: '{"name":"x"}' }
  expect(await send({ ...create, headers: { origin: app.url } })).toMatchObject({ status: 401 })
  expect(await send({ ...create, headers: { cookie } })).toMatchObject({ status: 403 })
  expect(await send({ ...create, headers: { cookie, origin: LISTED_ORIGIN } })).toMatchObject({ status: 403 })
  expect(await send({ ...create, method: 'GET', body: undefined, headers: { cookie } })).toMatchObject({ status: 405 })
  expect(await send({ ...create, headers: { cookie, origin: app.url } })).toMatchObject({ status: 200 })
})
