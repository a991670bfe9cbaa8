import { afterAll, describe, expect, test } from 'vitest'
import { Gatehouse, type Loose } from '@/e2e/support/gatehouse'
import { clientKinds, connectClient } from '@/e2e/support/mcp-clients'
import { connectStdio } from '@/e2e/support/stdio'
import { addWorkflow, finish, ok, read, start, workflowKey } from '@/e2e/support/workflows'

const app = await Gatehouse.start({ init: ['--locale', 'en'] })
afterAll(() => app.stop())
const key = await workflowKey(app.acme)
const status = (execution_id: string, more = {}) => ok(key, 'workflow_status', { execution_id, ...more })
const control = (execution_id: string, action: string, more = {}) =>
  ok(key, 'workflow_control', { execution_id, action, ...more })

describe('an official client discovers, starts, advances and inspects a workflow', () => {
  async function walk(client: Loose) {
    const resource = async (uri: string) => JSON.parse((await client.readResource({ uri })).contents[0].text)
    const call = async (name: string, args: object) => {
      const { content, structuredContent } = await client.callTool({ name, arguments: args })
      expect(JSON.parse(content[0].text)).toEqual(structuredContent)
      return structuredContent
    }
    const tools = (await client.listTools()).tools.map(({ name }: Loose) => name)
    expect(tools).toEqual(expect.arrayContaining(['workflow.start', 'workflow.next_step', 'workflow_status']))
    const { resources } = await client.listResources()
    for (const { uri } of resources) expect(await resource(uri)).toBeInstanceOf(Array)
    const available = await resource(resources.find(({ uri }: Loose) => uri.endsWith('/available_workflows')).uri)
    expect(available).toContainEqual(expect.objectContaining({ name: 'bug-fix', complexity: 'simple' }))

    let step = await call('workflow.start', { workflow_name: 'bug-fix' })
    expect(step).toMatchObject({ success: true, step_name: 'diagnose', new_token: step.continuation_token })
    expect(step.agent_content).toContain('You are the debugger')
    const { resourceTemplates } = await client.listResourceTemplates()
    const about = (name: string) => {
      const template = resourceTemplates.find(
        (one: Loose) => one.uriTemplate === `midex://workflow/${name}/{executionId}`,
      )
      return resource(template.uriTemplate.replace('{executionId}', step.execution_id))
    }
    expect(await about('current_step')).toMatchObject({
      progress: '0/3',
      step_status: 'running',
      continuation_token: step.new_token,
    })
    for (const name of ['diagnose', 'fix', 'verify']) {
      const artifacts = [{ type: 'report', title: `${name} 报告`, content: '你好' }]
      step = await call('workflow.next_step', { token: step.new_token, output: { summary: `Did ${name}`, artifacts } })
    }
    expect([step.workflow_state, step.new_token]).toEqual(['completed', undefined])
    expect(await about('workflow_status')).toMatchObject({
      state: 'completed',
      steps: { total: 3, completed: 3, pending: 0 },
    })
    expect((await about('step_history')).map((one: Loose) => one.output.summary)).toEqual([
      'Did diagnose',
      'Did fix',
      'Did verify',
    ])
    const [artifact] = await about('workflow_artifacts')
    expect(artifact).toMatchObject({
      name: 'diagnose 报告',
      artifact_type: 'report',
      content_type: 'text/plain',
      size_bytes: 6,
    })
    expect((await resource(artifact.uri)).content).toBe('你好')
    expect(
      (await about('telemetry'))
        .reverse()
        .slice(0, 8)
        .map((event: Loose) => event.event_type),
    ).toEqual([
      ...['workflow_created', 'workflow_state_transition', 'workflow_started', 'step_started', 'token_generated'],
      ...['token_validated', 'artifact_stored', 'step_completed'],
    ])
    expect((await client.listPrompts()).prompts.map(({ name }: Loose) => name)).toContain('bug-fix')
    const { messages } = await client.getPrompt({ name: 'bug-fix', arguments: { task: 'Fix {it}' } })
    expect(messages[0].content.text).toMatch(/workflow\.start[\s\S]*Fix \{it\}$/)
    await client.close()
  }

  test.each(clientKinds)('over HTTP with %s', async (kind) =>
    walk(await connectClient(kind, await workflowKey(app.acme, { dottedNames: true }))),
  )
  test('over stdio', async () => walk((await connectStdio(app.installation, { args: ['--dotted-names'] })).client))
})

test('a client that follows only the top-level token finishes every built-in workflow', async () => {
  const workflows = await read(key, 'available_workflows')
  expect([workflows.length, (await read(key, 'agents')).length, (await read(key, 'rules')).length]).toEqual([9, 11, 7])
  for (const { name, phases } of workflows) {
    const done: string[] = []
    let reply = await start(key, name, { task: 'The task' })
    while (reply.new_token) {
      const { dependsOn } = phases.find(({ phase }: Loose) => phase === reply.step_name)
      for (const text of ['The task', ...dependsOn.map((step: string) => `Result of ${step}`)])
        expect(reply.instructions).toContain(text)
      expect(reply.new_token.length).toBeLessThanOrEqual(32)
      done.push(reply.step_name)
      reply = await finish(key, reply)
    }
    expect([reply.workflow_state, done]).toEqual(['completed', phases.map(({ phase }: Loose) => phase)])
  }
})

test('five clients on two servers do a fan-out at once, and the join starts once with all their results', async () => {
  const second = await app.installation.serve()
  const { ready_steps, execution_id } = await start(key, 'parallel-code-review')
  const replies = await Promise.all(
    ready_steps.map(async ({ step_name, continuation_token: token }: Loose, index: number) => {
      const mcpUrl = index % 2 ? key.mcpUrl : key.mcpUrl.replace(app.url, second.url)
      const client = await connectClient('sdk 1', { mcpUrl, key: key.key })
      const own = await client.callTool({ name: 'workflow_status', arguments: { execution_id, token } })
      expect(own.structuredContent.instructions).toContain(`# Step "${step_name}"`)
      const done = await client.callTool({
        name: 'workflow_next_step',
        arguments: { token, output: `Found in ${step_name}` },
      })
      return done.structuredContent
    }),
  )
  await second.stop()
  expect(replies.map(({ progress }) => progress).sort()).toEqual(['1/6', '2/6', '3/6', '4/6', '5/6'])
  const [join, another] = replies.filter(({ step_name }) => step_name === 'synthesis')
  expect([join.instructions.match(/Found in/g).length, another]).toEqual([5, undefined])
  expect((await finish(key, join)).workflow_state).toBe('completed')
})

test('a repeated call gets the same reply, other output is refused, and of racing calls one wins', async () => {
  const first = await start(key, 'bug-fix', { execution_id: 'mine-1', task: 'A' })
  expect(await start(key, 'bug-fix', { execution_id: 'mine-1', task: 'A' })).toEqual(first)
  await expect(start(key, 'bug-fix', { execution_id: 'mine-1', task: 'B' })).rejects.toThrow(
    'already have an execution',
  )

  const output = { summary: 'Cause', artifacts: [{ name: 'a', content: 'x' }] }
  const [second, twin] = await Promise.all([finish(key, first, output), finish(key, first, output)])
  expect(twin).toEqual(second)
  const race = await Promise.allSettled(Array.from({ length: 8 }, (_, index) => finish(key, second, `Fix ${index}`)))
  const winners = race.flatMap((result, index) => (result.status === 'fulfilled' ? `Fix ${index}` : []))
  expect(winners).toEqual([(await read(key, 'step_history/mine-1'))[1].output.summary])

  expect(await finish(key, first, output)).toEqual(second)
  await expect(finish(key, first, 'Other')).rejects.toThrow('already has other output')
  await expect(start(key, 'bug-fix', { execution_id: 'mine-1', task: 'A' })).rejects.toThrow(
    'already have an execution',
  )
  expect(await read(key, 'workflow_artifacts/mine-1/diagnose')).toHaveLength(1)
})

test('after kill -9 in a stream of calls, a new process has every acknowledged step and finishes the runs', async () => {
  const acknowledged = new Map<string, Loose>()
  const runs = await Promise.all(Array.from({ length: 8 }, () => start(key, 'feature-development')))
  let calls = 0
  let restarted: Promise<void> | undefined
  await Promise.allSettled(
    runs.map(async (reply) => {
      while (reply.new_token && !restarted) {
        acknowledged.set(reply.execution_id, reply)
        reply = await finish(key, reply)
        if (++calls === 14) restarted = app.restart()
      }
    }),
  )
  await restarted
  for (let reply of acknowledged.values()) {
    while (reply.new_token) reply = await finish(key, reply)
    expect(reply.progress).toBe('5/5')
    expect(await read(key, `telemetry/${reply.execution_id}?event_type=step_completed`)).toHaveLength(5)
  }
  expect(acknowledged.size).toBe(8)
})

test('an expired token is refused, and status hands out a new one that works', async () => {
  const step = await start(key, 'bug-fix')
  const [{ run }] = await app.installation.query('SELECT "run" FROM "WorkflowExecution" WHERE "id" = ?', [
    step.execution_id,
  ])
  const dayOld = run.replace(
    /"startedAt":(\d+)/g,
    (_: string, time: string) => `"startedAt":${Number(time) - 86_400_000}`,
  )
  await app.installation.query('UPDATE "WorkflowExecution" SET "run" = ? WHERE "id" = ?', [dayOld, step.execution_id])
  await expect(finish(key, step)).rejects.toThrow('This token has expired')
  const again = await status(step.execution_id)
  expect([again.step_name, again.new_token === step.new_token]).toEqual(['diagnose', false])
  expect((await finish(key, again)).step_name).toBe('fix')
})

test('a step that nobody answers times out, is retried, and then fails the run until someone retries it', async () => {
  await addWorkflow(app.acme, 'hasty', 'a, timeout: 0.2s, retries: 1')
  const { execution_id } = await start(key, 'hasty')
  await expect.poll(async () => (await read(key, `workflow_status/${execution_id}`)).state).toBe('failed')
  expect((await status(execution_id)).message).toContain('Step "a" failed (timeout)')
  expect((await control(execution_id, 'retry_step', { reason: 'Be quick' })).instructions).toContain('Be quick')
  expect(await read(key, `telemetry/${execution_id}?event_type=step_failed`)).toHaveLength(2)
})

test('pausing keeps output but offers no step, and abandoning spends the tokens', async () => {
  const step = await start(key, 'bug-fix')
  await control(step.execution_id, 'pause')
  expect(await finish(key, step)).toMatchObject({ workflow_state: 'paused', progress: '1/3', ready_steps: [] })
  const fix = await control(step.execution_id, 'resume')
  await expect(control(step.execution_id, 'fail_step', { step_name: 'nope' })).rejects.toThrow(
    'Steps: diagnose (completed), fix (running)',
  )
  await control(step.execution_id, 'abandon')
  await expect(finish(key, fix)).rejects.toThrow('was cancelled')
  await expect(control(step.execution_id, 'resume')).rejects.toThrow('the execution is abandoned')
})

test('a review loop needs a verdict, and gives the step its last output and the review', async () => {
  await addWorkflow(app.acme, 'looped', 'build', 'check, onChangesRequested: {goto: build, max: 1}')
  const check = await finish(key, await start(key, 'looped'), 'First draft')
  await expect(finish(key, check, 'Fine')).rejects.toThrow('needs output.verdict')
  const again = await finish(key, check, JSON.stringify({ summary: 'No tests', verdict: 'changes_requested' }))
  expect(again.instructions).toMatch(/asked for changes[\s\S]*No tests[\s\S]*First draft/)
  const atLimit = await finish(key, await finish(key, again), { summary: 'Still none', verdict: 'changes_requested' })
  expect([atLimit.awaiting_approval, atLimit.new_token]).toEqual([['check'], undefined])
})

test('instructions hold the rules that apply, and share a budget fairly among long outputs', async () => {
  let reply = await start(key, 'parallel-code-review', { task: 'Look at src\\app\\main.py.' })
  expect(reply.instructions.match(/(?<=^### )\w+/gm)).toEqual(['base_rules', 'python'])
  for (const output of ['甲'.repeat(90_000), 'Short and whole', '乙'.repeat(90_000), 'x', 'y'])
    reply = await finish(key, reply, output)
  const share = Math.floor((32_000 - 17) / 2)
  expect([/甲/g, /乙/g, /Short and whole/g, /Cut short/g].map((text) => reply.instructions.match(text).length)).toEqual(
    [share, share, 1, 2],
  )
})

test('output is taken as models really send it, and a bad field is named', async () => {
  const step = await start(key, 'bug-fix')
  await expect(finish(key, step, { findings: [] })).rejects.toThrow(/-32602.*summary/)
  await expect(
    finish(key, step, { summary: 's', artifacts: [{ name: 'a', type: 'poem', content: '' }] }),
  ).rejects.toThrow('artifacts.0.type')
  await expect(finish(key, step, { summary: 's', artifacts: [{ content: '' }] })).rejects.toThrow('a name or a title')
  const artifacts = [
    { name: 'rows', content: [1], description: 'Kept', title: null },
    { name: 'odd', content: 'a\0😀b' },
  ]
  const next = await finish(key, step, JSON.stringify({ summary: 's', findings: null, confidence: 'high', artifacts }))
  expect(next.instructions).toContain('confidence: high')
  const [rows, odd] = await read(key, `workflow_artifacts/${step.execution_id}`)
  expect(rows).toMatchObject({ content_type: 'application/json', metadata: { description: 'Kept' } })
  expect(await read(key, `artifact/${odd.id}?offset=1&limit=2`)).toMatchObject({ content: '\uFFFD😀', next_offset: 4 })
})

test('an execution is out of reach of other keys and companies, and its tokens are masked in records', async () => {
  const step = await start(key, 'bug-fix', { execution_id: 'private', task: 'zanzibar' })
  const next = await finish(key, step, { summary: 's', artifacts: [{ name: 'a', content: 'zanzibar' }] })
  const [{ id }] = await read(key, 'workflow_artifacts/private')
  expect((await read(key, 'search?q=zanzibar')).hits.map(({ kind }: Loose) => kind)).toEqual(['artifact', 'task'])
  for (const stranger of [
    await workflowKey(app.acme),
    await workflowKey(await app.addCompany('other', ['--locale', 'en'])),
  ]) {
    await expect(finish(stranger, next)).rejects.toThrow('not valid')
    await expect(read(stranger, 'step_history/private')).rejects.toThrow('no execution')
    await expect(read(stranger, `artifact/${id}`)).rejects.toThrow()
    expect([
      await read(stranger, 'telemetry'),
      await read(stranger, 'executions'),
      (await read(stranger, 'search?q=zanzibar')).hits,
    ]).toEqual([[], [], []])
    expect((await start(stranger, 'bug-fix', { execution_id: 'private' })).new_token).not.toBe(step.new_token)
  }
  expect(JSON.stringify(await app.acme.records())).not.toMatch(/wt_[a-z0-9]{26}/)
})

test('resources follow the switch of workflow_read, and prompts that of workflow_start', async () => {
  const off = await app.acme.createKey({ switches: { workflow_read: 'off' } })
  expect([(await off.rpc('resources/list')).result.resources, (await off.rpc('prompts/list')).result.prompts]).toEqual([
    [],
    [],
  ])
  expect((await off.rpc('resources/read', { uri: 'midex://workflow/agents' })).error).toBeDefined()
})

test('the list puts the fitting workflow first, in either language', async () => {
  const best = async (query: string) => (await ok(key, 'workflow_list', { query })).workflows[0].name
  expect(
    await Promise.all(
      ['my page is too slow', '帮我修复一个报错', 'review this pull request', '做一次安全风险评估'].map(best),
    ),
  ).toEqual([...['component-performance-review', 'bug-fix', 'parallel-code-review', 'security-threat-assessment']])
  expect(await best('review')).toBe('parallel-code-review')
})

test('the server refuses at the start what it could not do', async () => {
  const onServer = (name: string, task = 'Task') => start(key, name, { runner: 'server', task })
  await addWorkflow(app.acme, 'editing', 'a', 'b, files: edit')
  await expect(onServer('editing')).rejects.toThrow('Step "b" edits files')
  await expect(onServer('bug-fix')).rejects.toThrow('no folder to read')
  await expect(onServer('parallel-code-review', '')).rejects.toThrow('Give a task')
  await expect(onServer('parallel-code-review')).rejects.toThrow(/sub-agent|run_agent/i)
})
