// `npm run bench -- workflows [EXECUTIONS]`: the tools and the monitor over HTTP, on an empty and on a full database.
import { type ConsoleUser, Gatehouse, type KeyClient, type Loose } from '@/e2e/support/gatehouse'
import { finish, ok, read, start, workflowKey } from '@/e2e/support/workflows'
import { dialect, openDatabase, sql } from '@/lib/core/db'
import { type Latency, latencyOf, timeEach } from './load'
import { prose, seedExecutions } from './workflows-seed'

const SAMPLES = 30

/** Runs each workflow to its end. The last step attaches a report. */
async function runAll(key: KeyClient, workflows: string[], samples: Record<string, number[]> = {}): Promise<void> {
  const timed = async (name: string, call: () => Promise<Loose>): Promise<Loose> => {
    const began = performance.now()
    const reply = await call()
    samples[name]?.push(performance.now() - began)
    return reply
  }
  for (const [index, workflow] of workflows.entries()) {
    let reply = await timed('start', () => start(key, workflow, { task: prose(index, 30) }))
    while (reply.new_token) {
      const [done, total] = reply.progress.split('/').map(Number)
      const artifacts = done + 1 === total ? [{ type: 'report', name: 'report.md', content: prose(index, 600) }] : []
      const output = { summary: prose(index + done, 150), artifacts }
      reply = await timed('next', () => finish(key, reply, output))
    }
  }
}

async function timeTools(key: KeyClient, workflows: string[]): Promise<Record<string, Latency>> {
  const rounds = (count: number): string[] => Array.from({ length: count }, () => workflows).flat()
  const samples = { start: [], next: [] }
  await runAll(key, rounds(3))
  await runAll(key, rounds(10), samples)
  const { execution_id } = await start(key, 'parallel-code-review')
  return {
    workflow_start: latencyOf(samples.start),
    workflow_next_step: latencyOf(samples.next),
    workflow_status: await timeEach(100, () => ok(key, 'workflow_status', { execution_id })),
    workflow_list: await timeEach(100, () => ok(key, 'workflow_list', { query: 'review a pull request' })),
  }
}

async function timeMonitor(user: ConsoleUser): Promise<Record<string, Latency>> {
  const [{ id }] = (await user.do('workflows.list', { state: 'completed' })).items
  const queries: [label: string, operation: string, input: object][] = [
    ['dashboard', 'overview', {}],
    ['list', 'list', {}],
    ['list by state', 'list', { state: 'failed' }],
    ['list of approvals', 'list', { state: 'awaiting_approval' }],
    ['list by workflow', 'list', { workflow: 'bug-fix' }],
    ['list by text, no match', 'list', { search: 'absent' }],
    ['one execution', 'get', { id }],
    ['its events', 'events', { executionId: id }],
    ['its events of one type', 'events', { executionId: id, type: 'step_started' }],
    ['telemetry', 'events', {}],
    ['telemetry, rare type', 'events', { type: 'token_expired' }],
    ['search, common word', 'search', { query: 'the' }],
    ['search, three words', 'search', { query: 'change test failure' }],
    ['search, rare word', 'search', { query: 'ticket1001x' }],
    ['search, prefix of many words', 'search', { query: 'ticket' }],
    ['search, Chinese', 'search', { query: '令牌' }],
    ['search, no match', 'search', { query: 'the 海关' }],
  ]
  const results: Record<string, Latency> = {}
  for (const [label, operation, input] of queries) {
    await user.do(`workflows.${operation}`, input)
    results[label] = await timeEach(SAMPLES, () => user.do(`workflows.${operation}`, input))
  }
  return results
}

const sideBySide = (columns: Record<string, Record<string, Latency>>): object =>
  Object.fromEntries(
    Object.keys(Object.values(columns)[0] ?? {}).map((row) => [
      row,
      Object.fromEntries(
        Object.entries(columns).flatMap(([name, results]) => [
          [`${name} p50`, results[row]?.p50],
          [`${name} p95`, results[row]?.p95],
        ]),
      ),
    ]),
  )

export default async function benchmark([size = '20000']: string[]): Promise<void> {
  const app = await Gatehouse.start()
  try {
    const key = await workflowKey(app.acme)
    const member = await app.acme.addMember('developer', ['workflows'])
    const workflows = (await read(key, 'available_workflows')).map(({ name }: Loose) => name)
    await ok(key, 'workflow_control', { execution_id: (await start(key, 'bug-fix')).execution_id, action: 'fail_step' })
    const empty = await timeTools(key, workflows)

    app.installation.useInThisProcess()
    await openDatabase()
    await seedExecutions(app.acme.id, Number(size), member.memberId)
    // PostgreSQL does this by itself as a table grows; a bulk load has outrun it.
    if (dialect() === 'postgresql') await sql.run('VACUUM ANALYZE')
    for (const table of ['WorkflowExecution', 'WorkflowAttempt', 'WorkflowEvent', 'SearchDocument']) {
      const [row] = await sql.all<{ count: number }>(`SELECT COUNT(*) AS "count" FROM "${table}"`)
      console.log(`${table}: ${row?.count} rows`)
    }

    console.log('\nMilliseconds, one call at a time')
    const full = await timeTools(key, workflows)
    console.table(sideBySide({ empty, full }))
    const monitor = { admin: await timeMonitor(app.acme.admin), member: await timeMonitor(member) }
    console.table(sideBySide(monitor))
    const slowest = Math.max(
      ...Object.values(monitor).flatMap((results) => Object.values(results).map(({ p95 }) => p95)),
    )
    console.log(`workflow_next_step at p95: ${full.workflow_next_step?.p95} ms (goal: under 15)`)
    console.log(`The slowest query or search at p95: ${slowest} ms (goal: under 100)`)
    const step = await start(key, 'bug-fix')
    const large = { summary: 'Large', artifacts: [{ name: 'log', content: prose(1, 220_000) }] }
    const { p50 } = await timeEach(1, () => finish(key, step, large))
    console.log(`workflow_next_step with ${(Buffer.byteLength(JSON.stringify(large)) / 1e6).toFixed(1)} MB: ${p50} ms`)
  } finally {
    await app.stop()
  }
}
