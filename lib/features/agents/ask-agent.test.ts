import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { type Company, Gatehouse } from '@/e2e/support/gatehouse'
import { type Provider, startProvider } from '@/e2e/support/provider'

let app: Gatehouse
let provider: Provider
/** The operator's model serves only the first company, so this one has none. */
let plain: Company

beforeAll(async () => {
  provider = await startProvider()
  app = await Gatehouse.start({ env: provider.env, init: ['--locale', 'en', '--sample'] })
  plain = await app.addCompany('plain', ['--locale', 'zh-CN'])
  await plain.admin.do('knowledge.create', { question: '如何申请退款？', answer: '联系财务部。' })
  for (const [question, answer, category] of [
    ['How do I get a refund?', 'Write to billing.', 'Public'],
    ['How long does a refund take?', 'Ten working days.', 'Public'],
    ['Refund fraud checks', 'Flag anything over 900.', 'Internal'],
  ]) {
    await app.acme.admin.do('knowledge.create', { question, answer, category })
  }
})
afterAll(() => Promise.all([app.stop(), provider.close()]))
beforeEach(() => provider.reset())

test('without a model it quotes the best entry and says so, or says that it does not know', async () => {
  const quoted = await plain.call('ask_agent', { message: '怎么申请退款' })
  expect(quoted.data.answer).toBe(
    '尚未配置模型，以下为知识库中最相关的一条原文。\n\n问：如何申请退款？\n答：联系财务部。',
  )
  expect(quoted.data.sources).toMatchObject([{ question: '如何申请退款？' }])
  expect(quoted.text).toContain(quoted.data.answer)
  expect(quoted.text).toContain(quoted.data.session_id)
  expect((await plain.call('ask_agent', { message: '明天会下雨吗' })).data).toMatchObject({
    answer: expect.stringContaining('不知道'),
    sources: [],
  })
  expect(provider.requests).toEqual([])
})

test('the model gets what search_knowledge finds, in its order, and its tokens are on the record', async () => {
  const { acme } = app
  provider.queue('Write to billing.')
  const { data } = await acme.call('ask_agent', { message: 'how to get a refund' })
  const { items } = (await acme.call('search_knowledge', { query: 'how to get a refund' })).data
  expect(data.answer).toBe('Write to billing.')
  expect(data.sources).toEqual(items.map(({ answer: _, ...source }) => source))
  expect(provider.requests[0].system).toContain(
    JSON.stringify(items.map(({ question, answer }) => ({ question, answer }))),
  )
  expect((await acme.records()).findLast(({ tool }) => tool === 'ask_agent').tokens).toBe(120)
})

test('a conversation goes on across MCP and the chat API, and a follow-up keeps its subject', async () => {
  const { session_id } = (await app.acme.call('ask_agent', { message: 'How do I get a refund?' })).data
  const followUp = await app.acme.api('/chat', { message: 'Who exactly?', session_id })
  expect(followUp).toMatchObject({ status: 200, data: { session_id, answer: 'You said: Who exactly?' } })
  const { messages, system } = provider.requests[1]
  expect(messages.map(({ text }) => text)).toEqual([
    'How do I get a refund?',
    'You said: How do I get a refund?',
    'Who exactly?',
  ])
  expect(system).toContain('Write to billing.')

  for (const stranger of [await app.acme.createKey(), plain]) {
    expect(await stranger.api('/chat', { message: 'What did I ask?', session_id })).toMatchObject({ status: 404 })
  }
  expect(provider.requests).toHaveLength(2)
})

test("the model sees only what both the agent and the key may read, under the agent's instructions", async () => {
  const { acme } = app
  const categoryIds = (await acme.admin.do('knowledge.categories')).items.flatMap(({ id, name }) =>
    name === 'Public' ? id : [],
  )
  const agent = await acme.admin.do('agents.save', { name: 'Front desk', instructions: 'Be brief.', categoryIds })
  const { session_id } = (await acme.call('ask_agent', { message: 'refund fraud checks', agent_id: agent.id })).data
  await acme.call('ask_agent', { message: 'and the fraud checks?', session_id })
  await (await acme.createKey({ categoryIds })).call('ask_agent', { message: 'refund fraud checks' })
  await acme.call('ask_agent', { message: 'refund fraud checks' })
  expect(provider.requests.map(({ system }) => [system.includes('Be brief.'), system.includes('over 900')])).toEqual([
    [true, false],
    [true, false],
    [false, false],
    [false, true],
  ])
  await acme.admin.do('agents.delete', agent)
  expect((await acme.call('ask_agent', { message: 'hello', session_id })).isError).toBe(true)
})

test('it calls a skill through the gate, and only one that this key has on', async () => {
  const { acme } = app
  const callsRate = { calls: [{ name: 'query_exchange_rate', arguments: { currency: 'USD' } }] }
  provider.queue(callsRate, 'Here is the rate.')
  await acme.call('ask_agent', { message: 'dollar rate?' })
  const skills = (await acme.toolNames()).filter((name) => /^query_(hs_code|exchange_rate|manifest)$/.test(name))
  expect(provider.requests[0].tools).toEqual(skills)
  const [asked, skill] = (await acme.records()).slice(-2)
  expect(skill).toMatchObject({ tool: 'query_exchange_rate', status: 'success', parentCallId: asked.id })
  expect(provider.requests[1].last.text).toContain('CNY')

  provider.reset()
  provider.queue(callsRate, 'I cannot look that up.')
  await (await acme.createKey({ switches: { query_exchange_rate: 'off' } })).call('ask_agent', {
    message: 'dollar rate?',
  })
  expect(provider.requests[0].tools).toEqual(skills.filter((name) => name !== 'query_exchange_rate'))
  expect((await acme.records()).at(-1).tool).toBe('ask_agent')
})

test("a provider's failure is an error and leaves the conversation as it was", async () => {
  const { session_id } = (await app.acme.call('ask_agent', { message: 'one' })).data
  provider.queue({ status: 401 })
  expect((await app.acme.call('ask_agent', { message: 'lost', session_id })).isError).toBe(true)
  await app.acme.call('ask_agent', { message: 'two', session_id })
  expect(provider.requests.at(-1)?.messages.map(({ text }) => text)).toEqual(['one', 'You said: one', 'two'])
})

test('any employee can chat in the console, under their own name, and sees only their own conversations', async () => {
  const { acme } = app
  const employee = await acme.addMember('wen', [])
  const { session_id: id } = await employee.do('chat.send', { message: 'How do I get a refund?' })
  expect((await acme.records()).at(-1)).toMatchObject({ tool: 'ask_agent', source: 'console', caller: 'wen' })
  expect((await employee.do('chat.home')).conversations).toMatchObject([{ id, title: 'How do I get a refund?' }])
  expect((await employee.do('chat.get', { id })).turns).toMatchObject([{ answer: 'You said: How do I get a refund?' }])
  for (const operation of ['chat.get', 'chat.delete'])
    expect((await acme.admin.attempt(operation, { id })).code).toBe('not_found')
  await employee.do('chat.delete', { id })
  expect((await employee.do('chat.home')).conversations).toEqual([])
})

test('with no tokens left it answers with a notice, not an error, and asks no model', async () => {
  await app.installation.query(`UPDATE "Plan" SET "monthlyTokens" = 1 WHERE "id" = 'unlimited'`)
  await app.acme.rightsChanged()
  expect(await app.acme.call('ask_agent', { message: 'How do I get a refund?' })).toMatchObject({
    isError: false,
    data: { answer: expect.stringContaining('tokens are used up'), session_id: expect.any(String) },
  })
  expect(provider.requests).toEqual([])
})

test('a missing agent, and a company with none enabled, get the documented errors', async () => {
  expect((await plain.call('ask_agent', { message: '你好', agent_id: 'agt_x' })).text).toBe('智能体不存在或已停用')
  const [agent] = (await plain.admin.do('agents.list')).items
  await plain.admin.do('agents.save', { ...agent, enabled: false })
  expect(await plain.call('ask_agent', { message: '你好' })).toMatchObject({
    isError: true,
    text: '企业尚未启用任何智能体',
  })
  expect((await plain.call('search_knowledge', { query: '退款' })).data.items).toHaveLength(1)
})

test('a retention period deletes the idle conversations of its own company, with their turns', async () => {
  const { installation } = app
  const [tidy, keeper] = [await app.addCompany('tidy'), await app.addCompany('keeper')]
  const ask = async (company) => (await company.call('ask_agent', { message: 'Hello' })).data.session_id
  const [idle, recent, others] = [await ask(tidy), await ask(tidy), await ask(keeper)]
  const idleFor = (days, id) => {
    const lastUse = new Date(Date.now() - days * 86_400_000).toISOString().replace('Z', '+00:00')
    return installation.query('UPDATE "Conversation" SET "updatedAt" = ? WHERE "id" = ?', [lastUse, id])
  }
  for (const [days, id] of [
    [30.01, idle],
    [29.99, recent],
    [400, others],
  ])
    await idleFor(days, id)
  await tidy.admin.do('company.update', { runRetentionDays: 30 })
  await app.restart()

  const turns = 'SELECT "conversationId" AS "id" FROM "ConversationTurn" WHERE "conversationId" IN (?, ?, ?) ORDER BY 1'
  await expect.poll(() => installation.query(turns, [idle, recent, others])).toEqual([{ id: recent }, { id: others }])
  expect((await tidy.call('ask_agent', { message: 'Again', session_id: idle })).data).toBeUndefined()
  expect((await tidy.call('ask_agent', { message: 'Again', session_id: recent })).data.session_id).toBe(recent)
})
