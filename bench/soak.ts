// Resident memory, minute by minute, under the main benchmark's calls. Takes the minutes, 10 by default.
import { Gatehouse } from '@/e2e/support/gatehouse'
import { load, residentMegabytes } from './load'
import { searchWorkload } from './search-workload'

export default async function soak([minutes = '10']: string[]): Promise<void> {
  const app = await Gatehouse.start({ env: { GATEHOUSE_IP_RATE_LIMIT: '1000000000' } })
  try {
    const { searches } = await searchWorkload(app.acme)
    for (let minute = 1; minute <= Number(minutes); minute++) {
      const { perSecond, failures } = await load({ ...searches(minute % 2 ? '2025' : '2026'), seconds: 60 })
      console.log(
        `Minute ${minute}: ${perSecond} calls a second, ${failures} failed, ${residentMegabytes(app.server.process.pid)} MB`,
      )
    }
  } finally {
    await app.stop()
  }
}
