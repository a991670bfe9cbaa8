import { afterAll, afterEach, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { startProvider } from '@/e2e/support/provider'

const [operators, first, second, unlisted] = await Promise.all([1, 2, 3, 4].map(() => startProvider()))
const providers = [operators, first, second, unlisted]
const app = await Gatehouse.start({
  init: ['--locale', 'en'],
  env: {
    ...operators.env,
    SUBAGENT_MODELS: JSON.stringify({ elsewhere: { modelId: 'x', baseUrl: second.baseUrl.openai } }),
    GATEHOUSE_OUTBOUND_ALLOW: `${first.host},${second.host}`,
  },
})
const { admin } = app.acme
const key = await app.acme.createKey({ name: 'laptop', enable: 'all' })
afterEach(() => providers.forEach((provider) => void provider.reset()))
afterAll(() => Promise.all([app.stop(), ...providers.map((provider) => provider.close())]))

const fields = (name, more = {}) => ({
  name,
  provider: 'openai',
  modelId: `${name}-id`,
  baseUrl: first.baseUrl.openai,
  ...more,
})
const save = (name, more) => admin.do('models.save', fields(name, more))
const ask = (model, client = key) => client.call('run_agent', { prompt: 'hi', model })
const listed = async (name) => (await admin.do('models.list')).find((model) => model.name === name)

test('a saved model answers at once, and its key is never shown or stored in the clear', async () => {
  await save('claude', {
    provider: 'anthropic',
    baseUrl: `${first.baseUrl.anthropic}/v1/messages`,
    apiKey: ' sk-ant-private ',
  })
  expect((await ask('claude')).data.answer).toBe('You said: hi')
  expect(first.requests[0]).toMatchObject({
    format: 'anthropic',
    model: 'claude-id',
    headers: { 'x-api-key': 'sk-ant-private' },
  })
  const everything = await Promise.all([
    admin.do('models.list'),
    key.call('list_models'),
    ...['LanguageModel', 'AuditEvent', 'Call'].map((table) => app.installation.query(`SELECT * FROM "${table}"`)),
  ])
  expect(JSON.stringify(everything) + app.server.output()).not.toMatch(/sk-ant-private|sk-loopback/)
})

test("no key reaches another provider's endpoint", async () => {
  const { id } = await save('moving', { apiKey: 'sk-for-first' })
  expect(await save('moving', { id, modelId: 'renamed' })).toMatchObject({ hasKey: true })
  expect(await save('moving', { id, baseUrl: second.baseUrl.openai })).toMatchObject({ hasKey: false })
  await ask('moving')
  await ask('elsewhere')
  expect(second.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined])

  await save('redirected', { apiKey: 'sk-for-first' })
  first.queue({ status: 307, headers: { location: `${second.baseUrl.openai}/chat/completions` } })
  expect((await ask('redirected')).text).toContain('HTTP 307')
  expect(second.requests).toHaveLength(2)
})

test('a private address that the operator has not listed is refused', async () => {
  expect(await admin.attempt('models.save', fields('inside', { baseUrl: unlisted.baseUrl.openai }))).toMatchObject({
    status: 403,
  })
})

test.each([
  [{ name: '_default' }, 'reserved'],
  [{ name: 'claude' }, 'already a model'],
  [{ fallback: 'nobody' }, 'another chat model'],
  [{ apiKey: '密钥' }, 'apiKey'],
  [{ baseUrl: `${first.baseUrl.openai}?key=1` }, 'without a user name'],
  [{ kind: 'embedding', provider: 'anthropic' }, 'OpenAI-compatible'],
])('%j is refused with its cause', async (more, cause) => {
  await expect(save('bad', more)).rejects.toThrow(cause)
})

test('an unknown model is an error that lists the known ones', async () => {
  expect(await ask('gpt-9')).toMatchObject({
    isError: true,
    text: expect.stringMatching(/"gpt-9".*_default.*elsewhere/),
  })
})

test('the fallback answers, follows a rename, and goes with its model', async () => {
  const spare = await save('spare', { baseUrl: second.baseUrl.openai })
  await save('flaky', { fallback: 'spare' })
  await save('reserve', { id: spare.id, baseUrl: second.baseUrl.openai })
  first.respond = () => ({ status: 500, headers: { 'retry-after': '0' } })
  const { text, data } = await ask('flaky')
  expect(data.model).toBe('reserve')
  expect(text).toContain('The fallback model "reserve" answered')
  expect((await admin.do('models.test', { name: 'flaky' })).problem).toContain('HTTP 500')
  await admin.do('models.delete', { id: spare.id })
  expect((await listed('flaky')).fallback).toBeNull()
})

test('the test button tries chat and embedding models', async () => {
  first.queue({ status: 400, error: 'llama3 does not support tools' }, 'OK')
  expect(await admin.do('models.test', { name: 'claude' })).toMatchObject({
    reply: 'OK',
    notices: [expect.stringContaining('tools')],
  })
  await save('vectors', { kind: 'embedding' })
  expect(await admin.do('models.test', { name: 'vectors' })).toMatchObject({ dimensions: 64 })
  expect((await key.call('list_models')).text).not.toContain('vectors')
})

test('tokens and cost add up by model, key and member, also for calls made at once', async () => {
  await save('priced', { inputPrice: 2.5, outputPrice: 10 })
  const personal = await app.acme.createKey({ name: 'mine', enable: 'all', memberId: admin.memberId })
  first.respond = () => ({ text: 'ok', usage: { input: 1000, output: 200 } })
  await Promise.all(Array.from({ length: 10 }, () => ask('priced', personal)))
  const row = async (by, name) => (await admin.do('models.usage', { by })).rows.find((one) => one.name === name)
  const expected = { requests: 10, inputTokens: 10_000, outputTokens: 2000, cost: expect.closeTo(0.045, 9) }
  expect(await row('model', 'priced')).toMatchObject(expected)
  expect(await row('key', 'mine')).toMatchObject(expected)
  expect((await row('member', 'admin')).cost).toBeCloseTo(0.045, 9)
  expect((await app.acme.records()).at(-1)).toMatchObject({ tool: 'run_agent', tokens: 1200 })
})

test('one model is the default, ahead of the environment', async () => {
  await save('one', { isDefault: true })
  await save('two', { isDefault: true })
  expect((await ask()).data.model).toBe('two')
  expect((await ask('test-model')).data.model).toBe('test-model')
  const defaults = (await admin.do('models.list')).filter(({ isDefault, kind }) => isDefault && kind === 'chat')
  expect(defaults.map(({ name }) => name)).toEqual(['two'])
})

test("another company has the operator's models only once shared, and only within its plan", async () => {
  const other = await app.addCompany('other', ['--plan', 'pro', '--locale', 'en'])
  const theirs = await other.createKey({ enable: 'all' })
  expect((await ask(undefined, theirs)).text).toContain('No model is configured')
  await app.installation.query('UPDATE "Company" SET "sharedModels" = TRUE WHERE "id" = ?', [other.id])
  await other.rightsChanged()
  expect((await theirs.call('list_models')).data.models.map(({ name }) => name)).toEqual(['_default', 'elsewhere'])

  operators.queue({ text: 'long', usage: { input: 9_000_000, output: 1_000_000 } })
  expect((await ask(undefined, theirs)).data.answer).toBe('long')
  expect((await ask(undefined, theirs)).text).toContain('tokens are used up')
  expect(operators.requests).toHaveLength(1)
  expect((await other.admin.do('models.usage')).tokensLeft).toBe(0)
})
