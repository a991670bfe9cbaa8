// One gate: whatever stops a tool stops it at every way in.
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { connectMember, enableOAuth } from '@/e2e/support/oauth'
import { startProvider } from '@/e2e/support/provider'
import { echoTool, startUpstream } from '@/e2e/support/upstream'
import { addWorkflow, ok, start } from '@/e2e/support/workflows'

const ANSWER = 'The safe opens at nine'
let app: Gatehouse
let provider
let upstream
let upstreamId
let key
let member
beforeAll(async () => {
  ;[provider, upstream] = await Promise.all([startProvider(), startUpstream()])
  app = await Gatehouse.start({
    env: { ...provider.env, GATEHOUSE_OUTBOUND_ALLOW: '127.0.0.1', GATEHOUSE_CALL_TIMEOUT: '5' },
  })
  const { admin } = app.acme
  const roleIds = (await admin.do('upstreams.list')).roles.map(({ id }) => id)
  upstreamId = (await admin.do('upstreams.add', { name: 'up', roleIds, target: { kind: 'mcp', url: upstream.url } })).id
  await admin.do('knowledge.create', { question: 'When does the safe open?', answer: ANSWER })
  await addWorkflow(app.acme, 'single', 'look')
  key = await app.acme.createKey({ enable: 'all', compactList: true })
  await enableOAuth(app.acme, key.keyId)
  member = await connectMember(app, app.acme)
})
afterAll(() => Promise.all([app.stop(), provider.close(), upstream.close()]))

/** Tries the tool from everywhere at once, and names the ways in that got `expected` back. */
async function reachedFrom(name, args, expected) {
  const seenByModel = { agent: '', workflow: '' }
  provider.respond = ({ last, messages }) => {
    if (messages.length === 1) return { calls: [{ name, arguments: args }] }
    seenByModel[messages[0].text.includes('by workflow') ? 'workflow' : 'agent'] = last.text
    return 'Done'
  }
  const afterModel = async (which, started) => {
    await started
    await expect.poll(() => seenByModel[which], { timeout: 30_000 }).not.toBe('')
    return seenByModel[which]
  }
  const attempts = {
    mcp: key.call(name, args),
    oauth: member.call(name, args),
    call_tool: key.call('call_tool', { name, arguments: args }),
    rest: key.api(`/tools/${name}`, args),
    playground: app.acme.admin.do('tools.try', { keyId: key.keyId, tool: name, arguments: args }),
    'sub-agent': afterModel('agent', ok(key, 'run_agent', { prompt: 'Use the tool' })),
    workflow: afterModel('workflow', start(key, 'single', { task: 'Use the tool by workflow', runner: 'server' })),
  }
  const replies = await Promise.all(Object.values(attempts))
  return Object.keys(attempts).filter((_, index) => JSON.stringify(replies[index]).includes(expected))
}

const setSwitch = (name, state) => app.acme.admin.do('keys.update', { id: key.keyId, switches: { [name]: state } })
const direct = ['mcp', 'oauth', 'call_tool', 'rest', 'playground']

test('our own tool runs from every entry point while on, and from none while off or unapproved', async () => {
  const reached = () => reachedFrom('search_knowledge', { query: 'When does the safe open?' }, ANSWER)
  expect(await reached()).toEqual([...direct, 'sub-agent', 'workflow'])
  await setSwitch('search_knowledge', 'off')
  expect(await reached()).toEqual([])
  await setSwitch('search_knowledge', 'ask')
  expect(await reached()).toEqual([])
})

test("another server's tool runs from none while off, unapproved or withheld", async () => {
  const reached = () => reachedFrom('up__echo', { text: 'through' }, 'echo through')
  // Agents get read-only tools, which an upstream's never count as.
  expect(await reached()).toEqual(direct)
  upstream.calls.length = 0
  for (const state of ['off', 'ask']) {
    await setSwitch('up__echo', state)
    expect(await reached(), state).toEqual([])
  }
  await setSwitch('up__echo', 'on')
  upstream.tools = [echoTool('echo', { description: 'Changed' })]
  await app.acme.admin.do('upstreams.refresh', { id: upstreamId })
  expect(await reached()).toEqual([])
  expect(upstream.calls).toEqual([])
})
