// Search latency through /mcp, index size and loading time for growing knowledge bases. Arguments: the sizes.
import { statSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { type Company, Gatehouse } from '@/e2e/support/gatehouse'
import { makeEntry } from './knowledge-corpus'
import { load, mcpRequest, residentMegabytes } from './load'
import { type SearchWorkload, searchWorkload } from './search-workload'

const QUERIES = 2000
const p95Goals: Record<number, number> = { 1000: 2, 10000: 5, 100000: 25 }

function writeEntries(file: string, size: number): void {
  const lines = Array.from({ length: size }, (_, n) => {
    const { question, answer, similar, category } = makeEntry(n)
    return `${question},${answer},"${similar.join('\n')}",${category}\n`
  })
  writeFileSync(file, `question,answer,similar,category\n${lines.join('')}`)
}

/** What the company's entries and index keep in memory, measured by loading them into this process. */
async function indexMegabytes(companyId: string): Promise<number> {
  const { Replica } = await import('@/lib/features/knowledge/replica')
  setFlagsFromString('--expose-gc')
  const collect: () => void = runInNewContext('gc')
  const used = async (): Promise<number> => {
    collect()
    await sleep(100)
    collect()
    const { heapUsed, external } = process.memoryUsage()
    return heapUsed + external
  }
  await new Replica().catchUp('')
  const before = await used()
  const replica = await new Replica().catchUp(companyId)
  const after = await used()
  return replica.words.size > 0 ? Math.round((after - before) / 2 ** 20) : Number.NaN
}

/** Restarts the server, and times the first search, which waits for the index, while another company keeps calling. */
async function coldStart(app: Gatehouse, company: Company, others: SearchWorkload, size: number): Promise<object> {
  await app.restart()
  const started = performance.now()
  await others.key.call('search_knowledge', { query: others.queries[0] })
  const [seconds, { p99 }] = await Promise.all([
    company.call('search_knowledge', { query: makeEntry(0).query }).then(() => (performance.now() - started) / 1000),
    load({ ...others.searches(), connections: 1, seconds: Math.max(1, size / 12_500) }),
  ])
  return { 'first search s': Number(seconds.toFixed(1)), "others' p99 ms": p99 }
}

export default async function (args: string[]): Promise<void> {
  const app = await Gatehouse.start()
  app.installation.useInThisProcess()
  const { openDatabase, closeDatabase } = await import('@/lib/core/db')
  try {
    await openDatabase()
    const others = await searchWorkload(app.acme)
    const table: Record<number, object> = {}
    for (const size of args.length > 0 ? args.map(Number) : [1000, 10_000, 100_000]) {
      const company = await app.addCompany(`size-${size}`, ['--plan', 'unlimited'])
      const file = path.join(app.installation.dataDir, `${size}.csv`)
      writeEntries(file, size)
      await app.server.stop()
      await app.installation.cli('import', 'knowledge', file, '--company', company.code)
      const cold = await coldStart(app, company, others, size)

      const requests = Array.from({ length: QUERIES }, (_, i) =>
        mcpRequest(company, 'tools/call', {
          name: 'search_knowledge',
          arguments: { query: makeEntry((i * 7919) % size).query },
        }),
      )
      const { p50, p95, p99, failures } = await load({ requests, expect: '"degraded":false', connections: 1 })
      table[size] = {
        'file MB': Number((statSync(file).size / 2 ** 20).toFixed(1)),
        'p50 ms': p50,
        'p95 ms': p95,
        'p95 goal': p95Goals[size],
        'p99 ms': p99,
        failures,
        'server MB': residentMegabytes(app.server.process.pid),
        'index MB': await indexMegabytes(company.id),
        ...cold,
      }
    }
    console.table(table)
  } finally {
    await closeDatabase()
    await app.stop()
  }
}
