// From launching `gatehouse stdio` to the answer to its first tools/list.
import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { Installation } from '@/e2e/support/installation'
import { latencyOf } from './load'

const LAUNCHES = 11
const REQUEST = '{"jsonrpc":"2.0","method":"tools/list","id":1}\n'

async function firstReply(launch: () => ChildProcess, expected: string): Promise<number> {
  const started = performance.now()
  const child = launch()
  const exited = once(child, 'exit')
  child.stdin?.end(REQUEST)
  const [reply] = await Promise.race([once(child.stdout ?? child, 'data'), exited])
  const elapsed = performance.now() - started
  await exited
  if (!String(reply).includes(expected)) throw new Error(`Unexpected reply: ${reply}`)
  return elapsed
}

export default async function (): Promise<void> {
  const samples = {
    'node, echoing stdin': [] as number[],
    'later launches': [] as number[],
    'first launch ever': [] as number[],
  }
  for (let round = 0; round < LAUNCHES; round++) {
    const installation = await Installation.create()
    const launch = (): ChildProcess => installation.spawn(['stdio'])
    const echo = (): ChildProcess => spawn(process.execPath, ['-e', 'process.stdin.pipe(process.stdout)'])
    samples['first launch ever'].push(await firstReply(launch, 'run_agent'))
    samples['later launches'].push(await firstReply(launch, 'run_agent'))
    samples['node, echoing stdin'].push(await firstReply(echo, 'tools/list'))
    await installation.remove()
  }
  const rows = Object.entries(samples).map(([name, times]) => {
    const { p50, p99 } = latencyOf(times)
    return [name, { 'median ms': Math.round(p50), 'slowest ms': Math.round(p99) }]
  })
  console.table(Object.fromEntries(rows))
}
