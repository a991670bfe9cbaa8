// Every tool and console page on a new installation and on a large one. Takes its millions of call records, 1 by default.
import fs from 'node:fs'
import type { Gatehouse } from '@/e2e/support/gatehouse'
import { startProvider } from '@/e2e/support/provider'
import { finish, ok, start } from '@/e2e/support/workflows'
import { load, median, residentMegabytes, type Timings, timeEach } from './load'
import { timeConsole } from './scale-console'
import { seedInstallation } from './scale-seed'
import { startForEveryTool, timeTools } from './scale-tools'
import { searchWorkload } from './search-workload'

function report(what: string, timings: Timings): void {
  const slowest = Object.entries(timings).sort(([, a], [, b]) => b - a)
  console.log(`${what}: ${slowest.length} timed, median ${median(Object.values(timings))} ms. The slowest:`)
  for (const [name, milliseconds] of slowest.slice(0, 8)) console.log(`  ${milliseconds} ms  ${name.slice(0, 110)}`)
}

/** From launch to exit. */
async function timeCommands({ installation, acme }: Gatehouse): Promise<Timings> {
  const file = `${installation.dataDir}/one.csv`
  fs.writeFileSync(file, 'question,answer\nOne more question,One more answer\n')
  const commands = [
    ['key', 'list'],
    ['key', 'create'],
    ['key', 'set', acme.keyId, '--enable', 'run_agent'],
    ['oauth', 'enable', acme.keyId],
    ['user', 'operator', '--user', 'admin'],
    ['import', 'knowledge', file],
    ['export', 'knowledge', '--out', file],
    ['approve'],
  ]
  const timings: Timings = {}
  for (const command of commands) {
    const run = () => installation.cli(...command, '--company', acme.code)
    timings[command.slice(0, 2).join(' ')] = (await timeEach(1, run)).p50
  }
  return timings
}

async function timeExport(app: Gatehouse): Promise<void> {
  const { pid } = app.server.process
  const memory = [residentMegabytes(pid)]
  const started = performance.now()
  let rows = 0
  for await (const chunk of (await app.acme.admin.request('calls.export', { format: 'csv' })).body ?? []) {
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1))
      if (++rows % 100_000 === 0) memory.push(residentMegabytes(pid))
    if (rows > 1_000_000) break
  }
  console.log(
    `Export: ${rows} lines in ${Math.round(performance.now() - started)} ms; MB resident every 100,000: ${memory.join(' ')}`,
  )
}

export default async function scale([millions = '1']: string[]): Promise<void> {
  const provider = await startProvider()
  const started = await Promise.all([startForEveryTool(provider.env), startForEveryTool(provider.env)])
  const apps = started.map(({ app }) => app)
  try {
    for (const [index, { app, key }] of started.entries()) {
      const large = index === 1
      for (let step = await start(key, 'bug-fix', { task: 'Fix it' }); step.continuation_token;)
        step = await finish(key, step)
      if (large) await seedInstallation(app, key, Number(millions) * 1_000_000)
      console.log(large ? `\nWith ${millions} million call records and 200 companies` : 'A new installation')
      await app.server.stop('SIGTERM')
      const launch = await timeEach(1, () => app.restart().then(() => ok(key, 'list_models')))
      console.log(`From launch to the first answered call: ${launch.p50} ms`)
      report('Tools', await timeTools(app, key, large))
      report('Commands', await timeCommands(app))
      const { first, pages, queries } = await timeConsole(app)
      console.log(`The first page after a launch, which starts Next: ${first} ms`)
      report('Pages', pages)
      report('Console queries', queries)
      if (large) await timeExport(app)
    }

    const sides = []
    for (const app of apps) {
      await app.restart('SIGTERM')
      sides.push({
        searches: (await searchWorkload(await app.addCompany('caller', ['--plan', 'unlimited']))).searches(),
        rates: [] as number[],
      })
    }
    for (let round = 0; round <= 3; round++)
      for (const { searches, rates } of sides) rates.push((await load(searches)).perSecond)
    const [fresh = 0, large = 0] = sides.map(({ rates }) => median(rates.slice(1)))
    console.log(`\nCalls a second: ${fresh} new, ${large} large, which is ${(large / fresh).toFixed(2)} of it`)
  } finally {
    await Promise.all([...apps.map((app) => app.stop()), provider.close()])
  }
}
