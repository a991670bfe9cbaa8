import { afterAll, expect, test } from 'vitest'
import { Gatehouse, type Loose } from '@/e2e/support/gatehouse'

const app = await Gatehouse.start({ init: ['--locale', 'en', '--sample'] })
const { acme } = app
afterAll(() => app.stop())

test.each([
  { capabilities: ['knowledge'] },
  { enable: 'all' as const },
  { enable: 'all' as const, dottedNames: true },
  { compactList: true },
])('the estimated cost is that of the list which a client gets: %o', async (settings) => {
  const key = await acme.createKey(settings)
  const sent = Buffer.byteLength(JSON.stringify((await key.rpc('tools/list')).result.tools))
  expect((await acme.admin.do('keys.check', { id: key.keyId })).listTokens).toBe(Math.ceil(sent / 3))
})

test('the status check agrees with /mcp on the tools and on the first refusal', async () => {
  const key = await acme.createKey({ capabilities: ['knowledge', 'skills'], enable: ['create_knowledge_entry'] })
  const check = () => acme.admin.do('keys.check', { id: key.keyId })
  const usable = (await check()).tools.filter((tool: Loose) => !tool.obstacle).map((tool: Loose) => tool.name)
  expect(usable).toEqual(await key.toolNames())
  for (const change of [{ mcpAccess: false }, { expiresAt: '2020-01-01T00:00:00Z' }]) {
    await acme.admin.do('keys.update', { id: key.keyId, ...change })
    const { checks, usableTools } = await check()
    expect(checks.find((one: Loose) => !one.passed).refusal).toBe((await key.rpc('tools/list')).message)
    expect(usableTools).toBe(0)
  }
})

test('only members for whom a personal key could be made, and would work, are offered as holders', async () => {
  const manager = await acme.addMember('manager', ['mcp.manage', 'mcp.personal'])
  await acme.addMember('unconnected', ['knowledge'])
  const holders = async (user: typeof manager) =>
    (await user.do('keys.list')).holders.map((one: Loose) => one.username).sort()
  expect(await holders(manager)).toEqual(['manager'])
  expect(await holders(acme.admin)).toEqual(['admin', 'manager'])
})

test('a customer code narrows a key however it is typed', async () => {
  const key = await acme.createKey({ customerCode: ' ｓample-a ' })
  expect((await key.call('list_notify_rooms')).text).toContain('sample-room-a')
  expect((await key.call('list_notify_rooms')).text).not.toContain('sample-room-b')
})

test('a key’s last call is that of its newest record', async () => {
  const [used, unused] = [await acme.createKey(), await acme.createKey()]
  await used.call('search_knowledge', { query: 'invoice' })
  await used.call('list_notify_rooms')
  const lastCalls = await acme.admin.do('calls.lastByKey')
  expect(Date.parse(lastCalls[used.keyId])).toBe((await acme.records()).at(-1).startedAt)
  expect(lastCalls[unused.keyId]).toBeUndefined()
})
