// The headline: a gated, recorded search against the official SDK's server doing no work.
import { Gatehouse } from '@/e2e/support/gatehouse'
import { type Era, type LoadOptions, load, mcpRequest, median, residentMegabytes } from './load'
import { startPeer } from './peers/start'
import { countRecords, searchWorkload } from './search-workload'

const ROUNDS = 3

/** Takes the seconds of each run, 3 by default. */
export default async function gateway([seconds = '3']: string[]): Promise<void> {
  const app = await Gatehouse.start({ env: { GATEHOUSE_IP_RATE_LIMIT: '1000000000' } })
  const [echo, sdk] = await Promise.all([startPeer('echo'), startPeer('sdk')])
  try {
    const { key, searches, queries } = await searchWorkload(app.acme)
    let answered = 0
    let failed = 0

    async function rates(contenders: Record<string, LoadOptions>): Promise<Record<string, number>> {
      const runs = new Map(Object.keys(contenders).map((name) => [name, [] as number[]]))
      // Interleaved, so that a slow spell of the machine falls on all of them. Round 0 warms up.
      for (let round = 0; round <= ROUNDS; round++) {
        for (const [name, options] of Object.entries(contenders)) {
          const result = await load({ ...options, seconds: round === 0 ? 1.5 : Number(seconds) })
          if (round > 0) runs.get(name)?.push(result.perSecond)
          if (name === 'call' || name === 'rest') answered += result.successes
          failed += result.failures
        }
      }
      return Object.fromEntries([...runs].map(([name, values]) => [name, median(values)]))
    }

    const rows = []
    for (const era of ['2025', '2026'] satisfies Era[]) {
      const echoes = (target: typeof sdk) =>
        queries.map((text) => mcpRequest(target, 'tools/call', { name: 'echo_0', arguments: { text } }, era))
      const rate = await rates({
        echo: { requests: echoes(echo), expect: '"result"' },
        sdkCall: { requests: echoes(sdk), expect: '"isError":false' },
        call: searches(era),
        sdkList: { requests: [mcpRequest(sdk, 'tools/list', {}, era)], expect: '"tools"' },
        list: { requests: [mcpRequest(key, 'tools/list', {}, era)], expect: '"tools"' },
      })
      for (const [method, ours = 0, peer = 0] of [
        ['tools/call', rate.call, rate.sdkCall],
        ['tools/list', rate.list, rate.sdkList],
      ] as const) {
        const ratios = {
          'x SDK': Number((ours / peer).toFixed(2)),
          'of echo': Number((ours / (rate.echo ?? 0)).toFixed(2)),
        }
        rows.push({ era, method, echo: rate.echo, SDK: peer, Gatehouse: ours, ...ratios })
      }
    }
    const url = `${app.url}/api/v1/tools/search_knowledge`
    const requests = queries.map((query) => ({ url, headers: key.headers, body: JSON.stringify({ query }) }))
    const { rest } = await rates({ rest: { requests, expect: '"success":true' } })

    console.log(
      `Calls a second at 32 connections, the median of ${ROUNDS} runs. ${(await key.toolNames()).length} tools listed.`,
    )
    console.table(rows)
    const recorded = await countRecords(app)
    console.log(`The same search by REST: ${rest} a second`)
    console.log(`${answered} calls answered, ${recorded} recorded, ${failed} failed`)
    console.log(`Peak resident memory: ${residentMegabytes(app.server.process.pid, 'VmHWM')} MB`)
    if (answered !== recorded || failed > 0) throw new Error('Every call must succeed and have its record.')
  } finally {
    echo.stop()
    sdk.stop()
    await app.stop()
  }
}
