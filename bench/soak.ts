// Resident memory, minute by minute, under the main benchmark's calls, with every other tool and the console's queries
// in use beside them. Takes the minutes, 10 by default.
import { startProvider } from '@/e2e/support/provider'
import { load, residentMegabytes } from './load'
import { startForEveryTool, timeTools } from './scale-tools'
import { searchWorkload } from './search-workload'

export default async function soak([minutes = '10']: string[]): Promise<void> {
  const provider = await startProvider()
  const { app, key } = await startForEveryTool(provider.env)
  async function everythingElse(until: number): Promise<number> {
    let rounds = 0
    for (; Date.now() < until; rounds++) {
      await timeTools(app, key, false)
      for (const query of ['calls.list', 'calls.summary', 'audit.list']) await app.acme.admin.do(query)
    }
    return rounds
  }
  try {
    const { searches } = await searchWorkload(app.acme)
    for (let minute = 1; minute <= Number(minutes); minute++) {
      const calling = load({ ...searches(minute % 2 ? '2025' : '2026'), seconds: 60 })
      const [{ perSecond, failures }, rounds] = await Promise.all([calling, everythingElse(Date.now() + 60_000)])
      const megabytes = residentMegabytes(app.server.process.pid)
      console.log(
        `Minute ${minute}: ${perSecond} calls a second, ${failures} failed, ${rounds} rounds of the rest, ${megabytes} MB`,
      )
    }
  } finally {
    await Promise.all([app.stop(), provider.close()])
  }
}
