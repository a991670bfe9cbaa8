import { strFromU8, unzipSync } from 'fflate'
import { afterAll, expect, test } from 'vitest'
import { Gatehouse, type Loose } from '@/e2e/support/gatehouse'
import { connectStdio } from '@/e2e/support/stdio'
import { addWorkflow, finish, ok, read, start, workflowKey } from '@/e2e/support/workflows'

const app = await Gatehouse.start({ init: ['--locale', 'en'] })
afterAll(() => app.stop())
const { admin } = app.acme
const key = await workflowKey(app.acme)
await addWorkflow(app.acme, 'gated', 'plan, approval: true', 'build')
const status = (execution_id: string) => ok(key, 'workflow_status', { execution_id })

test('dependants wait for a person, who can send the output back with a comment and compare the attempts', async () => {
  const approver = await app.acme.addMember('approver', ['approvals'])
  const first = await start(key, 'gated', { task: 'Plan it' })
  const id = first.execution_id
  expect((await approver.attempt('workflows.get', { id })).status).toBe(404)

  const waiting = await finish(key, first, {
    summary: 'Plan A',
    artifacts: [{ name: 'plan.md', content: 'one\ntwo\n' }],
  })
  expect([waiting.awaiting_approval, waiting.new_token, (await status(id)).new_token]).toEqual([
    ['plan'],
    undefined,
    undefined,
  ])
  const [pending] = (await approver.do('workflows.approvals', { execution: id })).items
  expect(pending).toMatchObject({ executionId: id, step: 'plan', attempt: 1, preview: 'Plan A', title: 'Plan it' })
  expect((await approver.attempt('workflows.decide', { ...pending, decision: 'send_back' })).message).toContain(
    'what should change',
  )
  await approver.do('workflows.decide', { ...pending, decision: 'send_back', comment: 'Cheaper, please' })

  const again = await status(id)
  expect(again.instructions).toMatch(/Cheaper, please[\s\S]*Plan A/)
  await finish(key, again, { summary: 'Plan B', artifacts: [{ name: 'plan.md', content: 'one\nthree\n' }] })
  expect((await approver.attempt('workflows.decide', { ...pending, decision: 'approve' })).status).toBe(409)
  const changes = await approver.do('workflows.compare', { executionId: id, step: 'plan', from: 1, to: 2 })
  expect(changes.map(({ artifact, lines }: Loose) => [artifact, lines.match(/^[+-].*/gm)])).toEqual([
    [null, ['-Plan A', '+Plan B']],
    [expect.any(String), ['-two', '+three']],
  ])

  const decisions = await Promise.all(
    [1, 2, 3].map(() => approver.attempt('workflows.decide', { ...pending, attempt: 2, decision: 'approve' })),
  )
  expect(decisions.map((reply) => reply.status).sort()).toEqual([200, 409, 409])
  expect((await status(id)).instructions).toMatch(/Step "build"[\s\S]*Plan B/)
  expect((await approver.do('workflows.attempt', { executionId: id, step: 'plan', attempt: 2 })).instructions).toBe(
    again.instructions,
  )
  const audit = await app.installation.query(`SELECT "actor" FROM "AuditEvent" WHERE "action" = 'workflows.decide'`)
  expect(audit).toEqual([{ actor: 'approver' }, { actor: 'approver' }])
})

test('`gatehouse approve` lists and settles what a run on stdio waits for, which the console sees too', async () => {
  const stdio = await connectStdio(app.installation)
  await finish(stdio, await start(stdio, 'gated', { execution_id: 'local-1' }), 'Fine\u001b[2J plan')
  expect((await admin.do('workflows.list', { state: 'awaiting_approval' })).items).toMatchObject([
    { handle: 'local-1' },
  ])
  expect((await app.installation.run(['approve'])).stdout).toMatch(
    /\| Fine plan\ngatehouse approve exe_\w+ --step plan --attempt 1/,
  )
  await app.installation.cli('approve', 'local-1', '--send-back', 'More detail')
  await finish(stdio, await ok(stdio, 'workflow_status', { execution_id: 'local-1' }), {
    summary: 'Better',
    artifacts: [{ name: 'plan.md', content: 'The plan in detail' }],
  })
  expect((await app.installation.run(['approve'])).stdout).toContain('  | The plan in detail\n')
  await expect(app.installation.cli('approve', 'local-1', '--attempt', '1')).rejects.toThrow(
    'Nothing like that is waiting',
  )
  expect(await app.installation.cli('approve', 'local-1')).toMatchObject({ step_name: 'plan', decision: 'approve' })
  expect((await ok(stdio, 'workflow_status', { execution_id: 'local-1' })).step_name).toBe('build')

  const elsewhere = await connectStdio(app.installation, { args: ['--root', import.meta.dirname] })
  const seenBy = async (client: Loose) => [
    (await ok(client, 'workflow_list')).executions.length,
    (await read(client, 'telemetry?limit=1')).length,
    (await read(client, 'search?q=fine+plan')).hits.filter((hit: Loose) => hit.kind === 'output').length,
  ]
  expect([await seenBy(stdio), await seenBy(elsewhere)]).toEqual([
    [1, 1, 1],
    [0, 0, 0],
  ])
  await Promise.all([stdio.close(), elsewhere.close()])
})

test('a member sees and controls only their own runs; audit shows the others but cannot change them', async () => {
  const [developer, auditor] = [
    await app.acme.addMember('dev', ['workflows']),
    await app.acme.addMember('auditor', ['audit', 'workflows']),
  ]
  const step = await start(key, 'bug-fix')
  const id = step.execution_id
  await finish(key, step, { summary: 'quokka', artifacts: [{ name: 'a', content: 'b' }] })
  const [artifact] = (await auditor.do('workflows.get', { id })).artifacts
  const at = { executionId: id, step: 'diagnose' }
  for (const [operation, input] of Object.entries({
    get: { id },
    downloadAll: { id },
    control: { id, action: 'pause' },
    events: at,
    attempt: { ...at, attempt: 1 },
    compare: { ...at, from: 1, to: 1 },
    artifact,
    downloadArtifact: artifact,
    start: { workflow: 'bug-fix', ownerId: key.keyId },
  })) {
    expect([operation, (await developer.attempt(`workflows.${operation}`, input)).status]).toEqual([operation, 404])
  }
  const found = async (user: Loose) => (await user.do('workflows.search', { query: 'quokka' })).hits.length
  expect([await found(developer), await found(auditor)]).toEqual([0, 1])
  expect([(await developer.do('workflows.list')).items, (await developer.do('workflows.events')).items]).toEqual([
    [],
    [],
  ])
  expect(await developer.do('workflows.overview', { workflow: 'bug-fix' })).toMatchObject({
    running: 0,
    workflows: [],
    steps: [],
  })
  expect((await auditor.attempt('workflows.control', { id, action: 'abandon' })).status).toBe(403)
})

test('a run made in the console waits for its client, and can be rerun from a step after it completed', async () => {
  await addWorkflow(app.acme, 'plain', 'a', 'b', 'c')
  const { id } = await admin.do('workflows.start', { workflow: 'plain', task: 'From the console', ownerId: key.keyId })
  expect(await admin.do('workflows.get', { id })).toMatchObject({
    state: 'idle',
    attempts: [],
    pickUpPrompt: expect.stringContaining(id),
  })
  const complete = async () => {
    const done: string[] = []
    for (let reply = await status(id); reply.new_token; reply = await finish(key, reply)) done.push(reply.step_name)
    return done
  }
  expect(await complete()).toEqual(['a', 'b', 'c'])
  await admin.do('workflows.control', { id, action: 'rerun', step: 'b', reason: 'Once more' })
  expect((await status(id)).instructions).toContain('Once more')
  expect(await complete()).toEqual(['b', 'c'])

  await ok(key, 'workflow_control', { execution_id: (await start(key, 'plain')).execution_id, action: 'fail_step' })
  const { workflows, steps } = await admin.do('workflows.overview', { workflow: 'plain' })
  const { durationMs } = await admin.do('workflows.get', { id })
  expect(workflows).toContainEqual({
    workflow: 'plain',
    runs: 2,
    completed: 1,
    failed: 1,
    abandoned: 0,
    meanMs: durationMs,
    maxMs: durationMs,
  })
  expect(steps.map(({ step, outputs }: Loose) => step + outputs)).toEqual(['a1', 'b2', 'c2'])
})

test("a run with steps on the server is not handed to another key, which would get its starter's rights", async () => {
  await addWorkflow(app.acme, 'mixed', 'a', 'b, runner: server')
  await expect(admin.do('workflows.start', { workflow: 'mixed', ownerId: key.keyId })).rejects.toThrow(
    'cannot be handed',
  )
})

test("a run's download holds every output and artifact, and no name becomes a path", async () => {
  const step = await start(key, 'bug-fix')
  const artifacts = [
    { name: '../../etc/x', content: '1' },
    { name: 'C:\\报告', content: '二', content_type: 'text/markdown' },
    { name: 'C:\\报告', content: '三', content_type: 'text/markdown' },
  ]
  await finish(key, step, { summary: 'Done', findings: ['One'], artifacts })
  const files = unzipSync(
    new Uint8Array(await (await admin.request('workflows.downloadAll', { id: step.execution_id })).arrayBuffer()),
  )
  expect(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual([
    ['diagnose/attempt-1/output.md', 'Done\n\n- One'],
    ['diagnose/attempt-1/1-etc_x.txt', '1'],
    ['diagnose/attempt-1/2-C_报告.md', '二'],
    ['diagnose/attempt-1/3-C_报告.md', '三'],
  ])
})

test('a snippet drops the marks of Markdown, and leaves code as it is', async () => {
  const content = '# Bilby\n\n**Bold** `call()`, a ** b\n\n| A | B |\n|---|---|\n| 1 | 2 |'
  const artifacts = ['notes.md', 'notes.py'].map((name) => ({ name, content }))
  await finish(key, await start(key, 'bug-fix'), { summary: 'One **bilby**', artifacts })
  const { hits } = await admin.do('workflows.search', { query: 'bilby' })
  expect(Object.fromEntries(hits.map(({ name, kind, snippet }: Loose) => [name ?? kind, snippet]))).toEqual({
    output: 'One bilby',
    'notes.md': 'Bilby Bold call(), a ** b A · B 1 · 2',
    'notes.py': content.replace(/\s+/g, ' '),
  })
})

test('search finds Chinese words inside sentences, English prefixes and parts of names, and pages through the rest', async () => {
  const content = `${'filler '.repeat(200_000)}连接池耗尽导致超时。Call refreshAccessToken() in ＡＰＩ-v2.`
  const pages = Array.from({ length: 25 }, (_, index) => ({ name: `page ${index}`, content: 'wombat' }))
  const unbroken = { name: 'unbroken', content: `${'字𠮷'.repeat(100_000)}尾巴` }
  const hashes = {
    name: 'hashes',
    content: `numbat ${Array.from({ length: 60_000 }, (_, index) => (index * 7919).toString(36)).join(' ')}`,
  }
  await finish(key, await start(key, 'bug-fix'), { summary: 's', artifacts: [unbroken] })
  await finish(key, await start(key, 'bug-fix'), {
    summary: 's',
    artifacts: [{ name: 'log', content }, hashes, ...pages],
  })
  const search = (query: string, before?: number) => admin.do('workflows.search', { query, before })
  const names = async (query: string) => (await search(query)).hits.map(({ name }: Loose) => name)

  for (const query of ['超时', '池', '连接池 耗尽', 'refreshacc', 'ACCESS token', '"api-v2" filler*', '耗尽filler']) {
    expect([query, await names(query)]).toEqual([query, ['log']])
  }
  for (const query of ['时超', '连接 wombat', 'filler OR wombat', "' & :* \\", ''])
    expect([query, await names(query)]).toEqual([query, []])
  expect([await names('numbat'), await names('𠮷尾巴')]).toEqual([['hashes'], ['unbroken']])
  expect((await search('耗尽')).hits[0].snippet).toContain('连接池耗尽导致超时')
  expect((await search('根因')).definitions).toMatchObject([{ kind: 'workflow', name: 'parallel-root-cause-analysis' }])
  const first = await search('wombat')
  const second = await search('wombat', first.next)
  expect([[...first.hits, ...second.hits].map(({ name }) => name), second.next]).toEqual([
    pages.map(({ name }) => name).reverse(),
    undefined,
  ])
})
