import * as fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { mcpRequest } from '@/bench/load'
import { Gatehouse } from '@/e2e/support/gatehouse'

let app: Gatehouse
beforeAll(async () => {
  app = await Gatehouse.start({ init: ['--sample'] })
})
afterAll(() => app.stop())

async function send({ url, headers, body }, change = (message) => message) {
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(change(JSON.parse(body))) })
  return { status: response.status, type: response.headers.get('content-type'), body: await response.json() }
}

const call = fc.record({
  name: fc.constantFrom('search_knowledge', 'search_knowledge', 'create_knowledge_entry', 'nothing'),
  arguments: fc.record(
    {
      query: fc.oneof(fc.constantFrom('提单', '运费'), fc.string({ unit: 'binary' }), fc.jsonValue()),
      top_k: fc.integer({ min: -1, max: 22 }),
    },
    { requiredKeys: [] },
  ),
})

test('the direct path and the SDK reply alike', async () => {
  const id = fc.oneof(fc.nat(), fc.string())
  await fc.assert(
    fc.property(fc.constantFrom('2025', '2026'), fc.option(call), id, async (era, params, id) => {
      const request = mcpRequest(app.acme, params ? 'tools/call' : 'tools/list', params ?? {}, era)
      const direct = await send(request, (message) => ({ ...message, id }))
      // A parameter that neither knows makes the request unusual, so the SDK answers it.
      const throughSdk = await send(request, (message) => ({
        ...message,
        id,
        params: { ...message.params, unusual: 1 },
      }))
      expect(direct).toEqual(throughSdk)
    }),
    { seed: 20270102, numRuns: 150 },
  )
})

test('in the 2026 era, a missing or contradicting header is refused before the tool runs', async () => {
  const request = mcpRequest(app.acme, 'tools/call', { name: 'search_knowledge', arguments: { query: 'a' } }, '2026')
  const before = await app.acme.records()
  for (const name of ['mcp-name', 'mcp-method', 'mcp-protocol-version']) {
    const { [name]: _, ...without } = request.headers
    expect((await send({ ...request, headers: without })).status, name).toBe(400)
    expect((await send({ ...request, headers: { ...without, [name]: 'other' } })).status, name).toBe(400)
  }
  expect(await app.acme.records()).toEqual(before)
})

test('lists are private, discovery names the revision, and subscriptions are refused without a stream', async () => {
  const ask = (method) => send(mcpRequest(app.acme, method, {}, '2026'))
  expect((await ask('tools/list')).body.result.cacheScope).toBe('private')
  expect((await ask('server/discover')).body.result.supportedVersions).toEqual(['2026-07-28'])
  expect(await ask('subscriptions/listen')).toMatchObject({
    type: 'application/json',
    body: { error: { code: -32601 } },
  })
})
