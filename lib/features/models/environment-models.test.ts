import { expect, test } from 'vitest'
import { environmentModels } from './environment-models'

const dashscope = 'https://dashscope.aliyuncs.com/compatible-mode/v1'
const rows = (env, models) =>
  environmentModels({ ...env, SUBAGENT_MODELS: models && JSON.stringify(models) }).map(
    ({ name, provider, modelId, baseUrl, apiKey }) => [name, provider, modelId, baseUrl, apiKey],
  )

test('no variables give no models', () => {
  expect(rows({ SUBAGENT_PROVIDER: 'openai', SUBAGENT_API_KEY: ' ' })).toEqual([])
})

test('plain model ids share the default endpoint and key', () => {
  const env = { SUBAGENT_BASE_URL: dashscope, SUBAGENT_API_KEY: 'k', SUBAGENT_MODEL: 'qwen-max' }
  expect(rows(env, { turbo: 'qwen-turbo' })).toEqual([
    ['_default', 'openai', 'qwen-max', dashscope, 'k'],
    ['turbo', 'openai', 'qwen-turbo', dashscope, 'k'],
  ])
})

test('the default key stays with its provider and origin', () => {
  const env = { SUBAGENT_BASE_URL: dashscope, SUBAGENT_API_KEY: 'k', SUBAGENT_MODEL: 'qwen-max' }
  const models = {
    claude: { provider: 'anthropic', modelId: 'c' },
    sameHost: { provider: 'anthropic', modelId: 'c', baseUrl: dashscope },
    elsewhere: { modelId: 'd', baseUrl: 'https://api.deepseek.com/v1' },
    otherPort: { modelId: 'd', baseUrl: 'https://dashscope.aliyuncs.com:8443/v1' },
    otherPath: { modelId: 'q', baseUrl: 'https://dashscope.aliyuncs.com/v2' },
  }
  expect(rows(env, models).map((row) => row[4])).toEqual(['k', undefined, undefined, undefined, undefined, 'k'])
  expect(rows(env, models)[1][3]).toBeUndefined()
})

test('without a base URL, the one entry that has an address and no key is the default', () => {
  const local = { provider: 'openai', modelId: 'llama3', baseUrl: 'http://localhost:11434/v1', apiKey: 'ollama' }
  expect(rows({ SUBAGENT_API_KEY: 'k' }, { qwen: { modelId: 'qwen-max', baseUrl: dashscope }, local })).toEqual([
    ['_default', 'openai', 'qwen-max', dashscope, 'k'],
    ['qwen', 'openai', 'qwen-max', dashscope, 'k'],
    ['local', 'openai', 'llama3', local.baseUrl, 'ollama'],
  ])
})

test('with two such entries, neither gets the key', () => {
  const models = { a: { modelId: 'a', baseUrl: dashscope }, b: { modelId: 'b', baseUrl: 'https://api.deepseek.com' } }
  expect(rows({ SUBAGENT_API_KEY: 'k' }, models).map((row) => row[4])).toEqual(['k', undefined, undefined])
})

test('a registry alone makes its first entry the default', () => {
  expect(rows({}, { c: { provider: 'Anthropic', modelId: 'c', apiKey: 'own' } })[0]).toEqual([
    '_default',
    'anthropic',
    'c',
    undefined,
    'own',
  ])
})

test.each([
  [{ SUBAGENT_MODELS: '{"a": {"apiKey": sk-secret}}' }, /^SUBAGENT_MODELS is not valid: it is not JSON(?!.*secret)/],
  [{ SUBAGENT_MODELS: '{"a": {"model": "x"}}' }, /SUBAGENT_MODELS.*a: modelId/],
  [{ SUBAGENT_MODELS: '{"a": {"modelId": "x", "fallback": "b"}}' }, /no model "b"/],
  [{ SUBAGENT_PROVIDER: 'gemini' }, /SUBAGENT_PROVIDER.*openai.*anthropic/],
  [{ SUBAGENT_BASE_URL: 'localhost:11434' }, /SUBAGENT_BASE_URL/],
])('%j is refused by name', (env, message) => {
  expect(() => environmentModels(env)).toThrow(message)
})
