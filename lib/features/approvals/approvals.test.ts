import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { startLoopback } from '@/e2e/support/loopback'
import { LONG_AGO } from '@/e2e/support/oauth'
import { startUpstream } from '@/e2e/support/upstream'
import { newId } from '@/lib/shared/ids'

const TOOL = 'bank__echo'
let app: Gatehouse
let upstream
let key
beforeAll(async () => {
  app = await Gatehouse.start({
    env: { GATEHOUSE_OUTBOUND_ALLOW: '127.0.0.1', GATEHOUSE_CALL_TIMEOUT: '3' },
    init: ['--locale', 'en'],
  })
  upstream = await startUpstream()
  await app.acme.admin.do('upstreams.add', { name: 'bank', target: { kind: 'mcp', url: upstream.url } })
})
beforeEach(async () => {
  upstream.calls.length = 0
  await app.installation.query('DELETE FROM "Approval"')
  key = await app.acme.createKey({ name: 'Payments', switches: { [TOOL]: 'ask', create_knowledge_entry: 'ask' } })
})
afterAll(() => Promise.all([app.stop(), upstream.close()]))

async function pending(count = 1) {
  const list = async () => (await app.acme.admin.do('approvals.list')).items
  await expect.poll(list).toHaveLength(count)
  return list()
}
const decide = (id, approve = true, comment?) => app.acme.admin.do('approvals.decide', { id, approve, comment })
const notRun = { isError: true, text: expect.stringContaining("needs a person's approval") }

test('a call approved within its time runs and answers; the approver sees the caller and the exact arguments', async () => {
  const args = { text: 'pay 100', password: 'shown in full' }
  const answer = key.call(TOOL, args)
  const [{ id }] = await pending()
  const request = await app.acme.admin.do('approvals.get', { id })
  expect([request.caller, request.tool, JSON.parse(request.arguments)]).toEqual(['Payments', TOOL, args])
  expect(upstream.calls).toEqual([])
  await decide(id)
  expect((await answer).text).toBe('echo pay 100')
  expect((await app.acme.admin.attempt('approvals.decide', { id, approve: false })).status).toBe(409)
})

test('an approval is good once, for that caller and those arguments in any order, and racing repeats run once', async () => {
  expect(await key.call(TOOL, { text: 'a', n: 1 })).toMatchObject(notRun)
  await decide((await pending())[0].id)
  const stranger = await app.acme.createKey({ switches: { [TOOL]: 'ask' } })
  expect(
    await Promise.all([key.call(TOOL, { text: 'a', n: 2 }), stranger.call(TOOL, { text: 'a', n: 1 })]),
  ).toMatchObject([notRun, notRun])
  expect(upstream.calls).toEqual([])

  const second = await app.installation.serve()
  const body = JSON.stringify({ n: 1, text: 'a' })
  const repeat = (url) => fetch(`${url}/api/v1/tools/${TOOL}`, { method: 'POST', headers: key.headers, body })
  const replies = await Promise.all(Array.from({ length: 20 }, (_, index) => repeat(index % 2 ? app.url : second.url)))
  expect(replies.filter((reply) => reply.ok)).toHaveLength(1)
  expect(upstream.calls).toHaveLength(1)
  await second.stop()
})

test('identical calls that wait together share one request, and one of them runs', async () => {
  const answers = Promise.all(Array.from({ length: 10 }, () => key.call(TOOL, { text: 'same' })))
  const held = async () => (await app.acme.records()).filter(({ status }) => status === 'running')
  await expect.poll(held).toHaveLength(10)
  await decide((await pending())[0].id)
  await answers
  await key.call(TOOL, { text: 'same' })
  expect(upstream.calls).toHaveLength(1)
})

test('a declined call of our own tool says why, even to a later repeat, and writes nothing', async () => {
  const create = () => key.call('create_knowledge_entry', { question: 'q', answer: 'a' })
  expect(await create()).toMatchObject(notRun)
  await decide((await pending())[0].id, false, 'Not that one.')
  expect((await create()).text).toContain('Not that one.')
  expect((await app.acme.admin.do('audit.list')).items[0]).toMatchObject({
    action: 'approvals.decline',
    target: 'create_knowledge_entry',
  })
  expect(await app.installation.query('SELECT "id" FROM "KnowledgeEntry"')).toEqual([])
})

test('an approval expires, and does not outlive the switch', async () => {
  await key.call(TOOL, { text: 'late' })
  await decide((await pending())[0].id)
  await app.installation.query(`UPDATE "Approval" SET "expiresAt" = '2020-01-01T00:00:00.000+00:00'`)
  const answer = key.call(TOOL, { text: 'late' })
  const [{ id }] = await pending()
  await app.acme.admin.do('keys.update', { id: key.keyId, switches: { [TOOL]: 'off' } })
  await decide(id)
  expect((await answer).isError).toBe(true)
  expect(upstream.calls).toEqual([])
})

test('a call whose caller hung up keeps its approval for the repeat', async () => {
  const hangUp = new AbortController()
  const init = { method: 'POST', headers: key.headers, body: '{"text":"gone"}', signal: hangUp.signal }
  const first = fetch(`${app.url}/api/v1/tools/${TOOL}`, init).catch(() => {})
  const [{ id }] = await pending()
  hangUp.abort()
  await first
  await decide(id)
  await expect.poll(async () => (await app.acme.records()).at(-1).status).not.toBe('running')
  expect(upstream.calls).toEqual([])
  expect((await key.call(TOOL, { text: 'gone' })).text).toBe('echo gone')
})

test('nobody approves their own call unless the company allows it', async () => {
  const own = await app.acme.createKey({ memberId: app.acme.admin.memberId, switches: { search_knowledge: 'ask' } })
  await own.call('search_knowledge', { query: 'a' })
  const [{ id }] = await pending()
  await expect(decide(id)).rejects.toThrow('Somebody else')
  await app.acme.admin.do('approvals.configure', { selfApproval: true })
  await decide(id)
  expect((await own.call('search_knowledge', { query: 'a' })).isError).toBe(false)
})

test("a chosen room is told once, without the arguments, and a customer's room cannot be chosen", async () => {
  const messages = []
  const bridge = await startLoopback((_, response, body) => response.end(String(messages.push(String(body)))))
  const room = (name, more) => app.acme.admin.do('rooms.create', { channel: 'webhook', name, url: bridge.url, ...more })
  const [own, theirs] = [await room('Approvers', { internal: true }), await room('Customer', { customerCode: 'C1' })]
  expect((await app.acme.admin.attempt('approvals.configure', { roomId: theirs.id })).success).toBe(false)
  await app.acme.admin.do('approvals.configure', { roomId: own.id })
  await Promise.all([key.call(TOOL, { text: 'private' }), key.call(TOOL, { text: 'private' })])
  const [{ id }] = await pending()
  await expect
    .poll(() => messages)
    .toEqual([expect.stringContaining(`Payments asks to call ${TOOL}. Review it here: ${app.url}/approvals?id=${id}`)])
  expect(messages[0]).not.toContain('private')
  await bridge.close()
})

test('a request is deleted after 90 days, or with the call records if that is sooner, but never while it is open', async () => {
  for (const [tool, daysOld, expiresAt] of [
    ['ancient', 91, LONG_AGO],
    ['old', 89, LONG_AGO],
    ['open', 3, '2999-01-01T00:00:00.000+00:00'],
    ['recent', 1, LONG_AGO],
  ] as const) {
    await app.installation.query(
      `INSERT INTO "Approval" ("id", "companyId", "ownerId", "caller", "tool", "arguments", "status", "expiresAt")
       VALUES (?, ?, '', '', ?, '', 'pending', ?)`,
      [newId('apr', Date.now() - daysOld * 86_400_000), app.acme.id, tool, expiresAt],
    )
  }
  const kept = async () =>
    (await app.installation.query('SELECT "tool" FROM "Approval" ORDER BY "id"')).map(({ tool }) => tool)
  await app.restart()
  await expect.poll(kept).toEqual(['old', 'open', 'recent'])
  await app.acme.admin.do('company.update', { callRetentionDays: 2 })
  await app.restart()
  await expect.poll(kept).toEqual(['open', 'recent'])
})
