import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { keepCalling } from '@/e2e/support/keep-calling'

let app: Gatehouse
beforeAll(async () => {
  app = await Gatehouse.start()
})
afterAll(() => app.stop())

test('a switch or a revocation made by another process holds on the very next request, under load', async () => {
  const { installation, acme } = app
  const key = await acme.createKey()
  const others = keepCalling(acme)
  const search = () => key.call('search_knowledge', { query: 'a' })
  for (let round = 0; round < 2; round++) {
    await installation.cli('key', 'set', key.keyId, '--company', 'acme', '--disable', 'search_knowledge')
    expect((await search()).text).toBe('该工具已关闭')
    expect(await key.toolNames()).not.toContain('search_knowledge')
    await installation.cli('key', 'set', key.keyId, '--company', 'acme', '--enable', 'search_knowledge')
    expect((await search()).isError).toBe(false)
    expect(await key.toolNames()).toContain('search_knowledge')
  }
  await installation.cli('key', 'revoke', key.keyId, '--company', 'acme')
  expect((await key.post('ping')).status).toBe(401)
  await others.stop()
})

test('after kill -9 under load, every answered call has its record and the hourly totals agree', async () => {
  const key = await app.acme.createKey({ enable: ['create_knowledge_entry'] })
  const [reads, writes] = [keepCalling(key), keepCalling(key, 'create_knowledge_entry')]
  await expect.poll(() => Math.min(reads.answered.length, writes.answered.length)).toBeGreaterThan(50)
  await app.restart('SIGKILL')
  await Promise.all([reads.stop(), writes.stop()])

  const records = (await app.acme.records()).filter((record) => record.keyId === key.keyId)
  const succeeded = new Set(records.filter(({ status }) => status === 'success').map((record) => record.arguments))
  expect([...reads.answered, ...writes.answered].filter((args) => !succeeded.has(args))).toEqual([])

  const entries = await app.installation.query('SELECT "question" FROM "KnowledgeEntry"')
  const written = new Set(records.map((record) => JSON.parse(record.arguments).question))
  expect(entries.length).toBeGreaterThanOrEqual(writes.answered.length)
  expect(entries.filter(({ question }) => !written.has(question))).toEqual([])
  expect((await app.acme.admin.do('calls.summary', { keyId: key.keyId })).total.calls).toBe(records.length)
})

test('two processes writing at once lose nothing', async () => {
  const second = await app.installation.serve()
  const { id } = await app.acme.admin.do('keys.create', { name: 'shared' })
  const tools = (await app.acme.admin.do('tools.list')).map((tool) => tool.name)
  const replies = await Promise.all(
    tools.map((name, index) => {
      const url = index % 2 ? app.url : second.url
      const body = JSON.stringify({ id, switches: { [name]: 'ask' } })
      return fetch(`${url}/api/console/keys.update`, {
        method: 'POST',
        headers: { cookie: app.acme.admin.cookie, origin: url },
        body,
      })
    }),
  )
  expect(replies.filter((reply) => !reply.ok)).toEqual([])
  expect((await app.acme.admin.do('keys.check', { id })).tools.filter((tool) => tool.switch !== 'ask')).toEqual([])
  await second.stop()
})

test('SIGTERM lets calls in progress finish, and then the process ends by itself', async () => {
  const key = await app.acme.createKey()
  const calls = keepCalling(key)
  await sleep(300)
  await app.server.stop('SIGTERM')
  await calls.stop()
  expect(app.server.process.exitCode).toBe(0)
  expect((await app.acme.records()).filter((record) => record.keyId === key.keyId)).toHaveLength(calls.answered.length)
})
