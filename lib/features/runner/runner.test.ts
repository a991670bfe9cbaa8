import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { startProvider } from '@/e2e/support/provider'
import { connectStdio } from '@/e2e/support/stdio'
import { addWorkflow, finish, ok, read, start } from '@/e2e/support/workflows'

const stepOf = ({ messages }) => /[\w-]+-review\b|synthesis|\bs\d\b/.exec(messages[0].text)?.[0]
const provider = await startProvider((request) => `Report of ${stepOf(request)}`)
const app = await Gatehouse.start({
  init: ['--locale', 'en', '--sample'],
  env: { ...provider.env, GATEHOUSE_OUTBOUND_ALLOW: provider.host, GATEHOUSE_RUNNER_STEPS_PER_RUN: '5' },
})
const { acme } = app
const { admin } = acme
const key = await acme.createKey({ enable: 'all' })
afterEach(() => provider.reset())
afterAll(() => Promise.all([app.stop(), provider.close()]))

const run = async (workflow, more = {}, client = key) =>
  (await start(client, workflow, { task: 'Check the invoice module', runner: 'server', ...more })).execution_id
const view = (id) => admin.do('workflows.get', { id })
const reaches = (id, state) => expect.poll(async () => (await view(id)).state).toBe(state)
const asked = (count) => expect.poll(() => provider.requests.length).toBe(count)
const never = () => new Promise(() => {})

test('parallel-code-review asks its five reviewers at once and ends in a report built on theirs', async () => {
  const answer = provider.respond
  // No reviewer is answered until all five have asked.
  provider.respond = async (request) => {
    await expect.poll(() => provider.requests.length).toBeGreaterThanOrEqual(5)
    return answer(request)
  }
  const id = await run('parallel-code-review')
  await reaches(id, 'completed')
  expect(provider.requests).toHaveLength(6)
  expect(new Set(provider.requests.map(({ system }) => system)).size).toBe(6)
  expect(new Set(provider.requests[5].last.text.match(/Report of \w+-review/g)).size).toBe(5)

  const { artifacts, attempts, tokens } = await view(id)
  expect((await read(key, `artifact/${artifacts.at(-1).id}`)).content).toBe('Report of synthesis')
  expect(tokens).toBe(720)
  const { turns } = await admin.do('sessions.get', { id: attempts.find(({ step }) => step === 'synthesis').sessionId })
  expect(turns[0].messages.at(-1).content).toBe('Report of synthesis')
  expect((await key.call('list_sessions')).data.total).toBe(0)
})

test('after kill -9 a new process finishes the run, repeating only the unfinished steps', async () => {
  const answer = provider.respond
  provider.respond = (request) => (/^(security|performance)/.test(stepOf(request)) ? never() : answer(request))
  const id = await run('parallel-code-review')
  await asked(5)
  await expect.poll(async () => (await view(id)).artifacts.length).toBe(3)
  await app.server.stop('SIGKILL')
  provider.reset()
  await app.restart()
  await reaches(id, 'completed')
  expect(provider.requests.map(stepOf).sort()).toEqual(['performance-review', 'security-review', 'synthesis'])
  const { artifacts, attempts } = await view(id)
  expect(artifacts).toHaveLength(6)
  for (const { startedAt, finishedAt, durationMs } of attempts) expect(finishedAt - startedAt).toBe(durationMs)
})

test('a clean stop hands a step back without using an attempt', async () => {
  await addWorkflow(acme, 'single', 's1, retries: 0')
  provider.queue({ text: 'never', delayMs: 600_000 })
  const id = await run('single')
  await asked(1)
  await app.restart('SIGTERM')
  await reaches(id, 'completed')
  expect((await view(id)).attempts).toHaveLength(1)
})

test('no more branches run at once than the limit', async () => {
  await addWorkflow(acme, 'wide', ...[1, 2, 3, 4, 5, 6, 7, 8].map((n) => `s${n}, allowParallel: true`))
  let open = 0
  let most = 0
  provider.respond = async () => {
    most = Math.max(most, ++open)
    await expect.poll(() => provider.requests.length).toBeGreaterThanOrEqual(5)
    await new Promise((resolve) => setTimeout(resolve, 200))
    open--
    return 'done'
  }
  await reaches(await run('wide'), 'completed')
  expect(most).toBe(5)
})

test('client and server steps mix, each on its own model, and the run stops at an approval', async () => {
  const fields = {
    provider: 'anthropic',
    modelId: 'claude-id',
    baseUrl: provider.baseUrl.anthropic,
    inputPrice: 3,
    outputPrice: 15,
  }
  await admin.do('models.save', { name: 'claude', ...fields })
  await addWorkflow(acme, 'mixed', 's1', 's2, runner: server, model: claude, approval: true', 's3, runner: server')
  const first = await start(key, 'mixed', { task: 'Mix' })
  const id = first.execution_id
  await finish(key, first, 'What the client found')
  await expect
    .poll(async () => (await view(id)).steps.map(({ status }) => status))
    .toEqual(['completed', 'awaiting_approval', 'pending'])
  expect(provider.requests).toMatchObject([
    { model: 'claude-id', last: { text: expect.stringContaining('What the client found') } },
  ])

  await admin.do('workflows.decide', { executionId: id, step: 's2', attempt: 1, decision: 'approve' })
  await reaches(id, 'completed')
  expect(provider.requests[1].model).toBe('test-model')
  expect((await view(id)).attempts.find(({ step }) => step === 's2')).toMatchObject({
    model: 'claude',
    cost: expect.closeTo(0.0006, 9),
  })
})

test('a verdict sends work back, and a missing one is asked for', async () => {
  await addWorkflow(acme, 'loop', 's1', 's2, onChangesRequested: {goto: s1, max: 2}')
  provider.queue('draft', 'Too short.\nVERDICT: changes_requested', 'longer draft', 'Good now.', 'VERDICT: approved')
  await reaches(await run('loop'), 'completed')
  expect(provider.requests.map(stepOf)).toEqual(['s1', 's2', 's1', 's2', 's2'])
  expect(provider.requests[2].last.text).toContain('Too short.')
})

test("an empty reply or a provider's failure uses the phase's retries", async () => {
  await addWorkflow(acme, 'retrying', 's1, retries: 2')
  provider.queue('', { status: 402, error: 'no credit' })
  const id = await run('retrying')
  await reaches(id, 'completed')
  expect((await view(id)).attempts.map(({ note }) => note)).toEqual([
    expect.stringContaining('empty'),
    expect.stringContaining('no credit'),
    null,
  ])
})

test('a run stops before the request that would pass its token budget, and goes on with a larger one', async () => {
  await addWorkflow(acme, 'costly', 's1', 's2, retries: 3')
  provider.queue({ text: 'long', usage: { input: 19_000, output: 900 } })
  const id = await run('costly', { token_budget: 20_000 })
  await reaches(id, 'failed')
  expect(provider.requests).toHaveLength(1)
  expect((await view(id)).attempts.filter(({ step }) => step === 's2')).toMatchObject([
    { note: expect.stringContaining('budget of 20,000') },
  ])

  await ok(key, 'workflow_control', { execution_id: id, action: 'retry_step', token_budget: 40_000 })
  await reaches(id, 'completed')
})

test.each([8_000, 30_000, 100_000, 400_000])(
  'branches that write all they may stay within a budget of %i',
  async (token_budget) => {
    provider.respond = ({ body }) => {
      const input = Math.ceil(JSON.stringify(body).length / 4)
      return { text: 'long', usage: { input, output: body.max_tokens ?? 128_000 - input }, delayMs: 20 }
    }
    const id = await run('wide', { token_budget })
    await expect.poll(async () => (await view(id)).state).toMatch(/completed|failed/)
    const { tokens } = await view(id)
    expect(tokens).toBeLessThanOrEqual(token_budget)
    expect(tokens).toBeGreaterThan(token_budget / 2)
  },
)

test('branches take turns where the budget covers what they use but not the most that they could', async () => {
  await reaches(await run('wide', { token_budget: 15_000 }), 'completed')
  expect(provider.requests).toHaveLength(8)
})

test("steps use the starter's rights as they are now, and their calls are recorded under the start", async () => {
  await addWorkflow(acme, 'pair', 's1', 's2')
  const starter = await acme.createKey({ enable: 'all' })
  const peek = { name: 'workflow_read', arguments: { uri: 'midex://workflow/current_step/x' } }
  provider.queue({ calls: [{ name: 'search_knowledge', arguments: { query: 'refund' } }, peek] })
  provider.respond = () =>
    admin.do('keys.update', { id: starter.keyId, switches: { run_agent: 'off' } }).then(() => 'done')
  const id = await run('pair', {}, starter)
  await reaches(id, 'failed')
  expect((await view(id)).steps.map(({ status, error }) => [status, error])).toEqual([
    ['completed', undefined],
    ['failed', expect.stringContaining('run_agent')],
  ])
  const records = (await acme.records()).filter(({ keyId }) => keyId === starter.keyId)
  expect(records.map(({ tool, parentCallId }) => [tool, parentCallId])).toEqual([
    ['workflow_start', null],
    ['search_knowledge', records[0].id],
  ])
  await expect(run('pair', {}, starter)).rejects.toThrow('run_agent')
})

test("a step's conversation shows its calls while it runs, and keeps them when it fails", async () => {
  const call = { name: 'workflow_read', arguments: { uri: 'midex://workflow/rules/python?offset=0' } }
  let resolve
  const promise = new Promise((given) => {
    resolve = given
  })
  provider.queue({ calls: [call] })
  provider.respond = () => promise
  const id = await run('single')
  await asked(2)
  const [{ sessionId }] = (await view(id)).attempts
  const turn = async () => (await admin.do('sessions.get', { id: sessionId })).turns[0]
  const messages = [
    { role: 'user' },
    { toolCalls: [{ name: call.name }] },
    { content: expect.stringContaining('dataclass') },
  ]
  await expect.poll(turn).toMatchObject({ status: 'running', messages })
  resolve({ status: 402, error: 'no credit' })
  await expect.poll(turn).toMatchObject({ status: 'failed', messages })
})

test('abandoning a run stops its request', async () => {
  provider.respond = never
  const id = await run('single')
  await asked(1)
  await ok(key, 'workflow_control', { execution_id: id, action: 'abandon' })
  const [{ sessionId }] = (await view(id)).attempts
  await expect
    .poll(async () => (await admin.do('sessions.get', { id: sessionId })).turns[0].error)
    .toContain('cancelled')
})

test('a run started in the console goes to its end', async () => {
  const { id } = await admin.do('workflows.start', { workflow: 'pair', task: 'From the console', runner: 'server' })
  await reaches(id, 'completed')
})

test('a run started on stdio is continued only by a stdio process in the same root', async () => {
  const root = mkdtempSync(join(tmpdir(), 'gatehouse-root-'))
  mkdirSync(join(root, 'other'))
  const open = (cwd, model) => connectStdio(app.installation, { cwd, env: { SUBAGENT_MODEL: model } })
  const [first, elsewhere] = await Promise.all([open(root, 'first'), open(join(root, 'other'), 'elsewhere')])
  provider.queue({ text: 'never', delayMs: 600_000 })
  const id = await run('pair', {}, first)
  await asked(1)
  await first.close()
  expect((await ok(elsewhere, 'workflow_status', { execution_id: id })).message).toContain(`started in ${root}`)
  await expect.poll(async () => (await view(id)).steps.map(({ unattended }) => unattended)).toEqual([true, false])
  const second = await open(root, 'second')
  await reaches(id, 'completed')
  expect(provider.requests.map(({ model }) => model)).toEqual(['first', 'second', 'second'])
  await Promise.all([second.close(), elsewhere.close()])
  rmSync(root, { recursive: true })
})
