import { afterAll, afterEach, describe, expect, test, vi } from 'vitest'
import { startProvider } from '@/e2e/support/provider'
import { environmentModels } from './environment-models'
import { runToolLoop } from './tool-loop'

const provider = await startProvider()
const spare = await startProvider(() => 'from the spare')
afterEach(() => {
  provider.reset()
  spare.reset()
  vi.unstubAllEnvs()
})
afterAll(() => Promise.all([provider.close(), spare.close()]))

const echo = {
  name: 'echo',
  description: 'Repeats its arguments',
  parameters: { type: 'object', properties: { word: { type: 'string' } } },
  run: async (args) => JSON.stringify(args),
}
const model = (fields = {}, server = provider) => ({
  name: 'main',
  provider: 'openai',
  modelId: 'test-model',
  baseUrl: server.baseUrl[fields.provider ?? 'openai'],
  apiKey: 'sk-main-key',
  contextTokens: 128_000,
  streaming: false,
  extraBody: {},
  fetch,
  ...fields,
})
const user = (content) => ({ role: 'user', content })
const ask = (fields = {}, options = {}) =>
  runToolLoop({ model: model(fields), locale: 'en', messages: [user('hello')], tools: [echo], ...options })
const callEcho = { calls: [{ name: 'echo', arguments: { word: '你好, a longer word' } }] }
const results = () => provider.requests.at(-1).messages.filter(({ role }) => role === 'tool')

describe.each([
  { provider: 'openai', streaming: false },
  { provider: 'openai', streaming: true },
  { provider: 'anthropic', streaming: false },
  { provider: 'anthropic', streaming: true },
])('$provider, streaming $streaming', (fields) => {
  test('calls run, their results go back, and usage is what the provider reported', async () => {
    provider.queue({ calls: [...callEcho.calls, { name: 'echo', arguments: { word: 'b' } }] }, 'all done here')
    const used = []
    const turn = await ask(fields, { system: 'Be brief', afterRequest: async (_, usage) => used.push(usage) })
    expect(turn).toMatchObject({ answer: 'all done here', notices: [] })
    expect(results().map(({ text }) => text)).toEqual(['{"word":"你好, a longer word"}', '{"word":"b"}'])
    expect(provider.requests[1]).toMatchObject({ system: 'Be brief', tools: ['echo'] })
    expect(Boolean(provider.requests[1].body.stream)).toBe(fields.streaming)
    expect(used).toEqual(Array(2).fill({ inputTokens: 100, outputTokens: 20 }))
  })

  test("a budget lowers the reply's limit, never raises it, and yields to a provider whose own is lower", async () => {
    const within = (tokens, extraBody = {}) => ask({ ...fields, extraBody }, { beforeRequest: async () => tokens })
    await within(300)
    await within(300, { max_tokens: 200 })
    await within(300, { max_tokens: 16_000 })
    provider.queue({ status: 400, error: 'Invalid max_tokens value, the valid range of max_tokens is [1, 100]' })
    await within(300)
    await ask(fields)
    const limits = provider.requests.map(({ body }) => body.max_tokens)
    expect(limits).toEqual([300, 200, 300, 300, limits[5], limits[5]])
    expect(limits[5]).not.toBe(300)
  })

  test('reasoning comes back with its call, as DeepSeek and Claude require', async () => {
    provider.queue({ ...callEcho, reasoning: 'I should call echo first' })
    await ask(fields, { system: 'Be brief' })
    const sent = provider.requests[1].body.messages.find(({ role }) => role === 'assistant')
    if (fields.provider === 'openai') expect(sent.reasoning_content).toBe('I should call echo first')
    else
      expect(sent.content[0]).toEqual({ type: 'thinking', thinking: 'I should call echo first', signature: 'signed' })
  })

  test('extra body fields reach the provider', async () => {
    await ask({ ...fields, extraBody: { enable_thinking: true, max_tokens: 77 } })
    expect(provider.requests[0].body).toMatchObject({ enable_thinking: true, max_tokens: 77 })
  })

  test("only the model's own key is sent, whatever the environment holds", async () => {
    for (const name of ['OPENAI_API_KEY', 'OPENAI_ORG_ID', 'ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN']) {
      vi.stubEnv(name, 'inherited')
    }
    vi.stubEnv('ANTHROPIC_CUSTOM_HEADERS', 'x-proxy-token: inherited')
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-proxy-token: inherited')
    await ask(fields)
    await ask({ ...fields, apiKey: undefined })
    const [keyed, keyless] = provider.requests.map(({ headers }) => JSON.stringify(headers))
    expect(keyed).toContain('sk-main-key')
    expect(keyed + keyless).not.toContain('inherited')
    expect(keyless).not.toMatch(/authorization|x-api-key/)
  })
})

test.each([
  [
    'openai',
    'https://dashscope.aliyuncs.com/compatible-mode/v1',
    'qwen-max',
    'https://dashscope.aliyuncs.com/compatible-mode/v1/chat/completions',
  ],
  ['openai', 'https://api.deepseek.com/v1', 'deepseek-chat', 'https://api.deepseek.com/v1/chat/completions'],
  ['openai', undefined, 'gpt-4o-mini', 'https://api.openai.com/v1/chat/completions'],
  ['anthropic', undefined, 'claude-3-5-haiku-latest', 'https://api.anthropic.com/v1/messages'],
  ['openai', 'http://localhost:11434/v1', 'llama3', 'http://localhost:11434/v1/chat/completions'],
])('the variables for %s at %s address %s rightly', async (name, baseUrl, modelId, expected) => {
  vi.stubEnv('OPENAI_BASE_URL', spare.baseUrl.openai)
  vi.stubEnv('ANTHROPIC_BASE_URL', spare.baseUrl.anthropic)
  const [configured] = environmentModels({
    SUBAGENT_PROVIDER: name,
    SUBAGENT_BASE_URL: baseUrl,
    SUBAGENT_API_KEY: 'sk-given',
    SUBAGENT_MODEL: modelId,
  })
  // The address is only noted. The request goes to the loopback provider.
  const addressed = []
  const toLoopback = (url, init) => {
    addressed.push(url)
    return fetch(`http://${provider.host}${new URL(url).pathname}`, init)
  }
  await ask({ ...configured, fetch: toLoopback })
  expect(addressed).toEqual([expected])
  expect(provider.requests[0].model).toBe(modelId)
  expect(JSON.stringify(provider.requests[0].headers)).toContain('sk-given')
})

test("Qwen's thinking mode, which refuses plain calls, works once streaming is set", async () => {
  provider.respond = ({ body }) => (body.stream ? 'streamed' : { status: 400, error: 'only support stream mode' })
  await expect(ask()).rejects.toThrow('HTTP 400: only support stream mode')
  expect((await ask({ streaming: true })).answer).toBe('streamed')
})

test('a model that refuses tools is asked again without them, and the caller is told', async () => {
  provider.respond = ({ tools }) =>
    tools.length ? { status: 400, error: 'registry.ollama.ai/library/llama3:latest does not support tools' } : 'plain'
  const turn = await ask()
  expect(turn.answer).toBe('plain')
  expect(turn.notices).toEqual([expect.stringContaining('does not support tools')])
})

test.each([false, true])(
  'empty arguments mean {}; bad ones and unknown tools get errors (streaming %s)',
  async (streaming) => {
    const calls = [
      { name: 'echo', arguments: '' },
      { name: 'echo', arguments: '{"word": "cut of' },
      { name: 'launch', arguments: {} },
      { name: 'echo', arguments: '[1]', id: '' },
    ]
    provider.queue({ calls }, 'recovered')
    expect((await ask({ streaming })).answer).toBe('recovered')
    expect(results().map(({ text }) => text)).toEqual([
      '{}',
      expect.stringContaining('not a JSON object'),
      expect.stringContaining('no tool "launch". Tools: echo'),
      expect.stringContaining('not a JSON object'),
    ])
    expect(JSON.stringify(provider.requests[1].body)).not.toContain('cut of')
  },
)

test.each(['gpt-5.2-pro', 'gpt-5.1-codex'])('%s goes to chat completions', async (modelId) => {
  expect((await ask({ modelId })).answer).toBe('You said: hello')
})

test('a history with calls can move to another provider, with tools or without', async () => {
  provider.queue({ calls: [{ ...callEcho.calls[0], id: 'functions.echo:0' }], reasoning: 'private' })
  const messages = [user('hello'), ...(await ask()).messages, user('again')]
  for (const tools of [[echo], []]) {
    await ask({ name: 'other', provider: 'anthropic' }, { messages, tools })
    expect(JSON.stringify(provider.requests.at(-1).body)).toContain('a longer word')
  }
  await ask({ name: 'other' }, { messages })
  expect(JSON.stringify(provider.requests.at(-1).body)).not.toContain('private')
})

describe('context', () => {
  const long = Array.from({ length: 60 }, (_, i) => [
    user(`question ${i} ${'x'.repeat(600)}`),
    { role: 'assistant', content: `answer ${i}` },
  ]).flat()

  test('a long history is trimmed to the model, keeping the system prompt and the newest turn', async () => {
    const turn = await ask({ contextTokens: 2000 }, { system: 'Stay', messages: [...long, user('newest')] })
    expect(provider.requests[0]).toMatchObject({ system: 'Stay', last: { text: 'newest' } })
    expect(JSON.stringify(provider.requests[0].body).length).toBeLessThan(2000 * 3)
    expect(turn.notices).toEqual([expect.stringContaining('left out')])
  })

  test('a huge result is cut', async () => {
    provider.queue(callEcho, 'read it')
    await ask({ contextTokens: 2000 }, { tools: [{ ...echo, run: async () => '长'.repeat(50_000) }] })
    expect(results()[0].text.length).toBeLessThan(1500)
    expect(results()[0].text).toContain('Cut to fit')
  })

  test('a model smaller than configured gets less until it accepts; one oversized message is an error', async () => {
    provider.respond = ({ body }) =>
      JSON.stringify(body).length > 9000 ? { status: 400, error: 'Range of input length should be [1, 3072]' } : 'fits'
    expect((await ask({}, { messages: [...long, user('newest')] })).answer).toBe('fits')
    await expect(ask({}, { messages: [user('x'.repeat(10_000))] })).rejects.toThrow('does not fit the context')
  })
})

describe('failures', () => {
  test('429 is retried after Retry-After', async () => {
    provider.queue({ status: 429, headers: { 'retry-after': '1' } }, 'second try')
    const started = performance.now()
    expect((await ask()).answer).toBe('second try')
    expect(performance.now() - started).toBeGreaterThan(990)
  })

  test.each([
    ['openai', 'reset'],
    ['openai', 'end'],
    ['anthropic', 'reset'],
    ['anthropic', 'end'],
  ])('half a stream is never taken for the answer (%s, %s)', async (name, drop) => {
    provider.queue({ text: 'a long answer that gets lost on the way', drop }, 'whole')
    expect((await ask({ provider: name, streaming: true })).answer).toBe('whole')
  })

  test('after three 5xx the fallback finishes the turn, and each endpoint sees only its own key', async () => {
    provider.respond = () => ({ status: 503, error: 'overloaded', headers: { 'retry-after': '0' } })
    spare.queue(callEcho)
    const turn = await ask({}, { fallback: model({ name: 'spare', provider: 'anthropic', apiKey: 'sk-spare' }, spare) })
    expect(turn).toMatchObject({ answer: 'from the spare', model: 'spare' })
    expect(turn.notices).toEqual([expect.stringMatching(/503: overloaded.*"spare"/)])
    expect(provider.requests).toHaveLength(3)
    expect(JSON.stringify(provider.requests)).not.toContain('sk-spare')
    expect(JSON.stringify(spare.requests)).not.toContain('sk-main-key')
  })

  test('a wait of minutes is not sat out', async () => {
    provider.queue({ status: 429, error: 'slow down', headers: { 'retry-after': '600' } })
    await expect(ask()).rejects.toThrow('HTTP 429: slow down')
  })

  test('401 is not retried, and its text does not repeat the key', async () => {
    provider.queue({ status: 401, error: 'Incorrect API key: sk-main-key, sk-ma****-key' })
    await expect(ask()).rejects.toThrow('HTTP 401: Incorrect API key: ***, ***')
    expect(provider.requests).toHaveLength(1)
  })

  test('a model that never stops calling is stopped, with a valid history', async () => {
    provider.respond = () => callEcho
    const turn = await ask({}, { maxIterations: 3 })
    expect(provider.requests.map(({ body }) => body.tool_choice)).toEqual([undefined, undefined, 'none'])
    expect(turn.answer).toContain('limit of 3 iterations')
    provider.queue('next')
    expect((await ask({}, { messages: [user('hello'), ...turn.messages, user('go on')] })).answer).toBe('next')
  })

  test('cancelling ends the turn without a retry or a fallback', async () => {
    const controller = new AbortController()
    provider.respond = () => {
      controller.abort(new Error('cancelled'))
      return { text: 'late', delayMs: 20_000 }
    }
    await expect(ask({}, { signal: controller.signal, fallback: model({}, spare) })).rejects.toThrow('cancelled')
    expect(provider.requests.length + spare.requests.length).toBe(1)
  })
})
