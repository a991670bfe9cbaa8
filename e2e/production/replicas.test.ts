import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse, KeyClient, PASSWORD, type Server } from '@/e2e/support/gatehouse'
import { keepCalling } from '@/e2e/support/keep-calling'
import { startLoopback } from '@/e2e/support/loopback'
import { enableOAuth, expireAccessTokens, FormBrowser, OAuthApp } from '@/e2e/support/oauth'
import { startProvider } from '@/e2e/support/provider'
import { freePort, type Service, startPostgres, startRedis } from '@/e2e/support/services'
import { addWorkflow, ok, start } from '@/e2e/support/workflows'

let postgres: Service
let redis: Service
let provider
let app: Gatehouse
let second: Server
beforeAll(async () => {
  ;[postgres, redis, provider] = await Promise.all([startPostgres(), startRedis(), startProvider()])
  const port = await freePort()
  const env = {
    ...provider.env,
    GATEHOUSE_REDIS_URL: redis.url,
    GATEHOUSE_URL: `http://localhost:${port}`,
    GATEHOUSE_OUTBOUND_ALLOW: '127.0.0.1',
  }
  app = await Gatehouse.start({ env, postgres: postgres.url, port })
  second = await app.installation.serve()
})
afterAll(async () => {
  await app.stop()
  await Promise.all([postgres.remove(), redis.remove(), provider.close()])
})

const atSecond = ({ code, key }) => new KeyClient({ installation: app.installation, url: second.url }, code, key, '')
const readiness = async ({ url }) => (await fetch(`${url}/readyz`)).json()

async function allowedOf(count, settings) {
  const key = await app.acme.createKey(settings)
  const replies = await Promise.all(
    Array.from({ length: count }, (_, index) => (index % 2 ? key : atSecond(key)).post('ping')),
  )
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200, 429]))
  return replies.filter((reply) => reply.ok).length
}

test('one rate limit is shared', async () => {
  expect(await allowedOf(60, { ratePerMinute: 20 })).toBe(20)
})

test('a revocation on one replica holds on the next request to the other', async () => {
  for (let round = 0; round < 10; round++) {
    const key = await app.acme.createKey()
    expect((await atSecond(key).post('ping')).status).toBe(200)
    await app.acme.admin.do('keys.revoke', { id: key.keyId })
    expect((await atSecond(key).post('ping')).status).toBe(401)
  }
})

test('an OAuth flow alternates between replicas, and parallel refreshes on both get one working answer', async () => {
  await enableOAuth(app.acme)
  const client = await OAuthApp.register(app)
  const { url, verifier } = client.at(second.url).link()
  const browser = new FormBrowser()
  const signIn = await browser.open(url)
  const consent = await browser.submit(
    { ...signIn, url: app.url },
    { company: 'acme', username: 'admin', password: PASSWORD },
  )
  const { callback } = await browser.submit({ ...consent, url: second.url }, { decision: 'approve' })
  const tokens = await client.redeem({ code: callback.searchParams.get('code'), code_verifier: verifier })
  expect(await client.at(second.url).statusWith(tokens)).toBe(200)

  await expireAccessTokens(app, app.acme)
  const renewed = await Promise.all(
    Array.from({ length: 6 }, (_, index) => client.at(index % 2 ? app.url : second.url).refresh(tokens)),
  )
  expect(renewed.map(({ status }) => status)).toEqual(Array(6).fill(200))
  expect(new Set(renewed.map(({ refresh_token }) => refresh_token)).size).toBe(1)
  expect([await client.statusWith(renewed[0]), await client.at(second.url).statusWith(renewed[1])]).toEqual([200, 200])
})

test('each notification is sent once, though both replicas accept it and both deliver', async () => {
  const received = []
  const bridge = await startLoopback((_, response, body) =>
    response.end(String(received.push(/message \d+/.exec(body)[0]))),
  )
  const rooms = []
  for (const name of ['a', 'b', 'c', 'd'])
    rooms.push(await app.acme.admin.do('rooms.create', { channel: 'webhook', name, url: `${bridge.url}/${name}` }))
  const key = await app.acme.createKey({ enable: ['send_notification'] })
  const messages = Array.from({ length: 40 }, (_, index) => ({
    biz_msg_id: `m${index}`,
    content: `message ${index}`,
    room_ids: [rooms[index % 4].id],
  }))
  await Promise.all(
    messages.flatMap((message) => [key, atSecond(key)].map((client) => ok(client, 'send_notification', message))),
  )
  await expect.poll(() => app.installation.query(`SELECT "id" FROM "Delivery" WHERE "status" <> 'sent'`)).toEqual([])
  expect(received.sort()).toEqual(messages.map(({ content }) => content).sort())
  await bridge.close()
})

test('with Redis down each replica counts for itself, and they share again when it is back', async () => {
  await redis.stop()
  expect(await allowedOf(60, { ratePerMinute: 20 })).toBe(40)
  expect(await readiness(second)).toEqual({ status: 'ok', database: true, redis: false })
  await expect.poll(() => second.output()).toContain('Redis is unreachable')
  await redis.start()
  for (const server of [app, second]) await expect.poll(async () => (await readiness(server)).redis).toBe(true)
  expect(await allowedOf(60, { ratePerMinute: 20 })).toBe(20)
})

const unrecorded = async (answered) => {
  const recorded = new Set(
    (await app.acme.records()).flatMap((record) => (record.status === 'success' ? record.arguments : [])),
  )
  return answered.filter((args) => !recorded.has(args))
}

test('while PostgreSQL restarts callers get a quick 503; then all works again, and nothing acknowledged is lost', async () => {
  const key = await app.acme.createKey({ enable: ['create_knowledge_entry'] })
  const writes = keepCalling(key, 'create_knowledge_entry')
  await expect.poll(() => writes.answered.length).toBeGreaterThan(30)
  await postgres.stop()
  await writes.stop()
  for (const client of [key, atSecond(key)]) {
    const response = await fetch(client.mcpUrl, {
      method: 'POST',
      headers: client.headers,
      body: '{"jsonrpc":"2.0","id":1,"method":"ping"}',
      signal: AbortSignal.timeout(3000),
    })
    expect([response.status, await response.json()]).toEqual([
      503,
      { code: 'unavailable', message: '数据库暂时不可用，请稍后重试' },
    ])
  }
  expect(await app.acme.admin.attempt('keys.list')).toMatchObject({ status: 503, code: 'unavailable' })
  expect([(await fetch(`${app.url}/healthz`)).status, (await fetch(`${app.url}/readyz`)).status]).toEqual([200, 503])

  await postgres.start()
  for (const client of [key, atSecond(key)])
    expect((await client.call('search_knowledge', { query: 'number' })).isError).toBe(false)
  expect((await app.acme.admin.do('knowledge.list')).total).toBeGreaterThanOrEqual(writes.answered.length)
  expect(await unrecorded(writes.answered)).toEqual([])
})

test("killing a replica under load loses no answered call's record and strands no workflow", async () => {
  const key = await app.acme.createKey({ enable: ['workflow_start', 'run_agent'] })
  await addWorkflow(app.acme, 'pair', 'one', 'two')
  // Only the replica that will die is up to claim the steps.
  await second.stop('SIGTERM')
  provider.respond = () => ({ text: 'never', delayMs: 600_000 })
  const runs = [
    await start(key, 'pair', { runner: 'server', task: 'Think' }),
    await start(key, 'pair', { runner: 'server', task: 'Think' }),
  ]
  await expect.poll(() => provider.requests.length).toBe(2)
  provider.respond = () => 'done'
  second = await app.installation.serve()

  const [doomed, surviving] = [keepCalling(key), keepCalling(atSecond(key))]
  await expect.poll(() => Math.min(doomed.answered.length, surviving.answered.length)).toBeGreaterThan(100)
  await app.server.stop('SIGKILL')
  await Promise.all([doomed.stop(), surviving.stop()])
  expect(await unrecorded([...doomed.answered, ...surviving.answered])).toEqual([])
  for (const { execution_id } of runs) {
    const state = async () => (await ok(atSecond(key), 'workflow_status', { execution_id })).workflow_state
    await expect.poll(state, { timeout: 70_000, interval: 500 }).toBe('completed')
  }
  expect(provider.requests).toHaveLength(6)
}, 150_000)

test.each([
  [{ GATEHOUSE_SECRET: '' }, [], 'shared GATEHOUSE_SECRET'],
  [{ GATEHOUSE_DATABASE_URL: '' }, [], 'SQLite file of its own'],
  [{ GATEHOUSE_URL: '' }, ['--host', '0.0.0.0'], 'shared GATEHOUSE_URL'],
])('a replica with %o refuses to start', async (env, args, cause) => {
  expect(await app.installation.run(['serve', '--port', '0', ...args], env)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  })
})
