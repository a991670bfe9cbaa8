// What Gatehouse adds to a model's round trip, its grep against ripgrep alone, and a fan-out that the server runs.
import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { rgPath } from '@vscode/ripgrep'
import { Gatehouse, type KeyClient, type Loose } from '@/e2e/support/gatehouse'
import { type Provider, startProvider } from '@/e2e/support/provider'
import { median, timeEach } from './load'

const FILES = 20_000
const SESSION_MESSAGES = 500
const SAMPLES = 60
const PARAGRAPH = 'The shipment left the port on time and cleared customs the next morning. '.repeat(4)

const rounded = (value: number): number => Math.round(value * 100) / 100

async function succeed(key: KeyClient, tool: string, args: object): Promise<Loose> {
  const result = await key.call(tool, args)
  if (result.isError) throw new Error(result.text)
  return result.data
}

/** The whole call over HTTP, against posting the very request that it made straight to the provider. */
async function addedTime(provider: Provider, call: () => Promise<unknown>): Promise<object> {
  const through = await timeEach(SAMPLES, call)
  const { format = 'openai', body: request, messages } = provider.requests.at(-1) ?? {}
  const url = provider.baseUrl[format] + (format === 'openai' ? '/chat/completions' : '/v1/messages')
  const body = JSON.stringify(request)
  const direct = await timeEach(SAMPLES, async () => (await fetch(url, { method: 'POST', body })).json())
  provider.reset()
  return {
    messages: messages?.length,
    'direct p50': direct.p50,
    'through p50': through.p50,
    'through p95': through.p95,
    'added p50': rounded(through.p50 - direct.p50),
  }
}

async function roundTrips(key: KeyClient, provider: Provider): Promise<void> {
  const { session_id } = await succeed(key, 'create_session', {})
  const send = (model?: string) => succeed(key, 'send_message', { session_id, message: PARAGRAPH, model })
  const run = (model?: string) => succeed(key, 'run_agent', { prompt: PARAGRAPH, model })
  await timeEach(SESSION_MESSAGES / 2, (index) => send(index % 2 ? 'claude' : undefined))
  console.log('A model round trip, in ms')
  console.table({
    'run_agent, OpenAI format': await addedTime(provider, () => run()),
    'run_agent, Anthropic format': await addedTime(provider, () => run('claude')),
    'send_message, OpenAI format': await addedTime(provider, () => send()),
    'send_message, Anthropic format': await addedTime(provider, () => send('claude')),
  })
}

function writeProject(root: string): void {
  const filler = Array.from(
    { length: 60 },
    (_, line) => `export const value${line} = compute(${line}, options)\n`,
  ).join('')
  mkdirSync(join(root, '.git'))
  writeFileSync(join(root, '.gitignore'), 'node_modules\n*.log\n')
  for (let file = 0; file < FILES; file++) {
    const folder = join(root, `package${file % 20}`, `module${file % 500}`)
    mkdirSync(folder, { recursive: true })
    writeFileSync(
      join(folder, `file${file}.ts`),
      file % 400 === 0 ? `${filler}function settleInvoice${file}() {}\n` : filler,
    )
  }
}

/** From the model asking for a grep until its result arrives back at the model. */
async function grep(key: KeyClient, provider: Provider, root: string): Promise<void> {
  const pattern = 'settleInvoice\\d+'
  const ours: number[] = []
  const alone: number[] = []
  let asked = 0
  let matches = 0
  provider.respond = ({ last }) => {
    if (last.role === 'tool') {
      ours.push(performance.now() - asked)
      matches = last.text.split('\n').length
      return 'done'
    }
    asked = performance.now()
    return { calls: [{ name: 'grep', arguments: { pattern } }] }
  }
  for (let round = 0; round < 15; round++) {
    await succeed(key, 'run_agent', { prompt: 'Search' })
    const started = performance.now()
    const { stdout } = await promisify(execFile)(rgPath, ['--line-number', pattern, '.'], { cwd: root })
    alone.push(performance.now() - started)
    if (stdout.trim().split('\n').length !== matches) throw new Error('grep and ripgrep found different matches')
  }
  const ratio = rounded(median(ours) / median(alone))
  console.table({
    [`grep over ${FILES} files`]: { matches, 'ripgrep ms': median(alone), 'ours ms': median(ours), ratio },
  })
}

async function fanOut(key: KeyClient, provider: Provider): Promise<object> {
  provider.respond = () => ({ text: PARAGRAPH, delayMs: 1000 })
  const started = performance.now()
  const start = { workflow_name: 'parallel-code-review', task: 'Review the change', runner: 'server' }
  let { execution_id, workflow_state } = await succeed(key, 'workflow_start', start)
  while (workflow_state === 'running') {
    await sleep(25)
    ;({ workflow_state } = await succeed(key, 'workflow_status', { execution_id }))
  }
  const requests = provider.requests.length
  provider.reset()
  return { state: workflow_state, requests, ms: Math.round(performance.now() - started) }
}

export default async function (): Promise<void> {
  const provider = await startProvider()
  const claude = { provider: 'anthropic', modelId: 'claude', baseUrl: provider.baseUrl.anthropic, apiKey: 'key' }
  const app = await Gatehouse.start({ env: { ...provider.env, SUBAGENT_MODELS: JSON.stringify({ claude }) } })
  const root = mkdtempSync(join(tmpdir(), 'gatehouse-bench-'))
  try {
    await app.installation.query('UPDATE "Company" SET "fileRoots" = ?', [JSON.stringify([root])])
    const key = await app.acme.createKey({ enable: 'all' })
    console.log('parallel-code-review on the server, with a model that takes 1 s a reply')
    console.table({ 'first use of a model': await fanOut(key, provider), again: await fanOut(key, provider) })
    await roundTrips(key, provider)
    writeProject(root)
    await grep(key, provider, root)
  } finally {
    await Promise.all([app.stop(), provider.close()])
    rmSync(root, { recursive: true })
  }
}
