import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterAll, afterEach, describe, expect, onTestFinished, test } from 'vitest'
import { Installation, launcher } from '@/e2e/support/gatehouse'
import { clientKinds } from '@/e2e/support/mcp-clients'
import { startProvider } from '@/e2e/support/provider'
import { connectStdio } from '@/e2e/support/stdio'

const [provider, ollama, installation] = await Promise.all([startProvider(), startProvider(), Installation.create()])
const home = mkdtempSync(join(tmpdir(), 'gatehouse-home-'))
const project = join(home, 'project')
mkdirSync(project)
writeFileSync(join(project, 'hello.txt'), 'hello from the project')
writeFileSync(join(project, '.env'), 'SUBAGENT_MODEL=from-the-project\n')
afterEach(() => [provider, ollama].forEach((one) => void one.reset()))
afterAll(async () => {
  await Promise.all([provider.close(), ollama.close(), installation.remove()])
  rmSync(home, { recursive: true })
})

const call = (name, args = {}, id = 2) =>
  JSON.stringify({ jsonrpc: '2.0', method: 'tools/call', params: { name, arguments: args }, id })

/** Like `echo INPUT | gatehouse stdio`. Parsing every line also shows that stdout holds only JSON. */
async function pipe(input, { env = {}, args = [], cwd = project, node = [] } = {}) {
  const child = spawn(process.execPath, [...node, launcher, 'stdio', ...args], {
    cwd,
    env: { ...installation.env, HOME: home, ...env },
  })
  child.stdin.on('error', () => {}).end(input)
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')])
  const replies = stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
  return {
    replies,
    stderr,
    status,
    textOf: (id = 2) => replies.find((reply) => reply.id === id).result.content[0].text,
  }
}

describe('one piped line, with no initialize and stdin closed at once', () => {
  test('tools/list gives the sub-agent and workflow tools, on a data folder never used before', async () => {
    const { replies, status } = await pipe('{"jsonrpc":"2.0","method":"tools/list","id":1}\n')
    expect(status).toBe(0)
    expect(replies[0].result.tools.map(({ name }) => name).sort()).toEqual(
      `create_session delete_session get_session_history list_models list_sessions run_agent send_message
       workflow_control workflow_list workflow_next_step workflow_read workflow_start workflow_status`.split(/\s+/),
    )
    expect(await installation.query('SELECT "code" FROM "Company"')).toEqual([{ code: 'local' }])
  })

  test("list_models shows the registry, never a key, and ignores the project's .env", async () => {
    const env = { SUBAGENT_API_KEY: 'sk-hidden', SUBAGENT_MODELS: '{"model1":"gpt-4o","model2":"qwen-max"}' }
    const { textOf, replies } = await pipe(`${call('list_models')}\n`, { env })
    expect(textOf()).toContain(
      '| _default | openai | gpt-4o-mini | (default) |\n| model1 | openai | gpt-4o | (default) |\n| model2 | openai | qwen-max | (default) |',
    )
    expect(JSON.stringify(replies)).not.toContain('sk-hidden')
  })

  test('a slow run is still answered, and what a library prints goes to stderr', async () => {
    provider.queue({ calls: [{ name: 'read_file', arguments: { file_path: 'hello.txt' } }], delayMs: 300 })
    const noisy = 'data:text/javascript,process.stdin.once("end", () => console.log("library noise"))'
    const { textOf, stderr } = await pipe(call('run_agent', { prompt: 'Read' }), {
      env: provider.env,
      node: ['--import', noisy],
    })
    expect(textOf()).toContain('hello from the project')
    expect(stderr).toContain('library noise')
  })

  test('bad lines and bad settings are named, and the next line is still served', async () => {
    const lines = [
      'not json',
      '[]',
      '{"id":7}',
      `"${'x'.repeat(11 * 1024 * 1024)}"`,
      '',
      call('nothing', {}, 8),
      call('list_models'),
    ]
    const { replies, textOf } = await pipe(`\uFEFF${lines.join('\r\n')}`, { env: { SUBAGENT_MODELS: '{oops' } })
    expect(replies.filter(({ error }) => error).map(({ id, error }) => [id, error.code])).toEqual([
      [null, -32700],
      [null, -32600],
      [7, -32600],
      [null, -32600],
      [8, -32602],
    ])
    expect(textOf()).toContain('SUBAGENT_MODELS is not valid')
  })
})

test('the default key goes to the one entry that lacks a key, and to no other provider', async () => {
  const models = {
    qwen: { provider: 'openai', modelId: 'qwen-max', baseUrl: `http://${provider.host}/compatible-mode/v1` },
    local: { provider: 'openai', modelId: 'llama3', baseUrl: ollama.baseUrl.openai, apiKey: 'ollama' },
    claude: { provider: 'anthropic', modelId: 'claude-3-5-haiku-latest', baseUrl: ollama.baseUrl.anthropic },
  }
  const env = {
    SUBAGENT_PROVIDER: 'openai',
    SUBAGENT_API_KEY: 'your-qwen-key',
    SUBAGENT_MODELS: JSON.stringify(models),
  }
  await pipe(
    [undefined, 'qwen', 'local', 'claude']
      .map((model, id) => call('run_agent', { prompt: 'Hi', model }, id))
      .join('\n'),
    { env },
  )
  const sent = ({ requests }) =>
    requests.map(({ model, headers }) => `${model} ${headers.authorization ?? headers['x-api-key']}`).sort()
  expect(sent(provider)).toEqual(Array(2).fill('qwen-max Bearer your-qwen-key'))
  expect(sent(ollama)).toEqual(['claude-3-5-haiku-latest undefined', 'llama3 Bearer ollama'])
})

test('an Anthropic default is read from .env in the data folder', async () => {
  const file = join(installation.dataDir, '.env')
  const settings = `# Provider\nSUBAGENT_PROVIDER=anthropic\nSUBAGENT_BASE_URL=${provider.baseUrl.anthropic}\nSUBAGENT_API_KEY=sk-ant-your-key\nSUBAGENT_MODELS={"haiku":"claude-3-5-haiku-latest"}\n`
  writeFileSync(file, settings)
  const { textOf } = await pipe(call('run_agent', { prompt: 'Hi', model: 'haiku' })).finally(() => rmSync(file))
  expect(textOf()).toContain('You said: Hi')
  expect(provider.requests[0]).toMatchObject({ format: 'anthropic', headers: { 'x-api-key': 'sk-ant-your-key' } })
})

test('the home folder is a root only when named', async () => {
  const request = call('run_agent', { prompt: 'Hi' })
  await pipe(request, { env: provider.env, cwd: home })
  await pipe(request, { env: provider.env, cwd: home, args: ['--root', '~/project'] })
  expect(provider.requests.map(({ tools }) => tools)).toEqual([
    [],
    ['read_file', 'list_directory', 'grep', 'glob', 'file_info'],
  ])
})

test.each(clientKinds)('%s gets progress, can cancel a run, and goes on in the same session', async (kind) => {
  const stdio = await connectStdio(installation, { kind, env: provider.env, cwd: project })
  const { session_id } = (await stdio.call('create_session')).data
  const controller = new AbortController()
  const progress = []
  provider.queue({ calls: [{ name: 'glob', arguments: { pattern: '*' } }] }, { text: 'never', delayMs: 60_000 })
  const params = { name: 'send_message', arguments: { session_id, message: 'Slow' } }
  const options = { signal: controller.signal, onprogress: ({ message }) => progress.push(message) }
  const slow = stdio.client.callTool(params, ...(kind === 'sdk 1' ? [undefined, options] : [options]))
  await expect.poll(() => [provider.requests.length, progress.at(-1)]).toEqual([2, 'Calling glob'])
  controller.abort()
  await expect(slow).rejects.toThrow()
  await expect.poll(async () => (await stdio.call('get_session_history', { session_id })).text).toContain('cancelled')
  expect((await stdio.call('send_message', { session_id, message: 'Next' })).data.answer).toBe('You said: Next')
  await stdio.close()
})

test('sessions are listed only in the root that made them', async () => {
  expect((await pipe(call('list_sessions'))).textOf()).toContain('Total: 3 session(s)')
  expect((await pipe(call('list_sessions'), { args: ['--root', home] })).textOf()).toContain('Total: 0 session(s)')
})

test('other tools are off unless enabled, and calls are recorded', async () => {
  const search = call('search_knowledge', { query: 'a' })
  expect((await pipe(search)).replies[0].result.isError).toBe(true)
  const input = `${search}\n{"jsonrpc":"2.0","method":"tools/list","id":1}`
  const { replies } = await pipe(input, { args: ['--enable', 'search_knowledge', '--dotted-names'] })
  const result = (id) => replies.find((reply) => reply.id === id).result
  expect(result(2).isError).toBe(false)
  expect(result(1).tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['search_knowledge', 'workflow.start']),
  )
  expect(await installation.query('SELECT DISTINCT "source", "caller" FROM "Call"')).toEqual([
    { source: 'stdio', caller: 'stdio' },
  ])
})

test('a wrong option stops it with the cause', async () => {
  for (const company of ['acme', 'other']) await installation.cli('init', '--company', company, '--user', 'admin')
  const cases = [
    [[], '--company'],
    [['--company', 'acme', '--root', join(home, 'absent')], 'is not a folder'],
    [['--company', 'acme', '--enable', 'serch'], 'Unknown tool: serch'],
  ]
  for (const [args, cause] of cases) {
    expect(await pipe('', { args })).toMatchObject({ status: 1, replies: [], stderr: expect.stringContaining(cause) })
  }
  expect((await pipe(call('list_sessions'), { args: ['--company', 'ACME'] })).textOf()).toContain('Total: 3')
})

test('a session from before set-up leaves no transcript when it is deleted afterwards', async () => {
  const fresh = await Installation.create(provider.env)
  onTestFinished(() => fresh.remove())
  const client = await connectStdio(fresh)
  const { session_id } = (await client.call('create_session')).data
  await fresh.cli('init', '--company', 'ocean', '--user', 'admin')
  await client.call('send_message', { session_id, message: 'Hi' })
  const transcripts = () => readdirSync(join(fresh.dataDir, 'sessions'), { recursive: true }).join()
  expect(transcripts()).toContain(session_id)
  await client.call('delete_session', { session_id })
  await client.close()
  expect(transcripts()).not.toContain(session_id)
})
