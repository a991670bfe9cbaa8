// Calls relayed to a trivial MCP server, with records on, against a bare echo and against that server alone.
import { Gatehouse } from '@/e2e/support/gatehouse'
import { type LoadOptions, type LoadResult, load, mcpRequest, median } from './load'
import { type Peer, startPeer } from './peers/start'
import { countRecords } from './search-workload'

const echoCalls = (target: Pick<Peer, 'mcpUrl' | 'headers'>, name: string): LoadOptions => ({
  requests: Array.from({ length: 100 }, (_, index) =>
    mcpRequest(target, 'tools/call', { name, arguments: { text: `call ${index}` } }),
  ),
  expect: '"text":"call ',
})

export default async function upstreams(): Promise<void> {
  const app = await Gatehouse.start({
    env: { GATEHOUSE_OUTBOUND_ALLOW: '127.0.0.1', GATEHOUSE_IP_RATE_LIMIT: '1000000000' },
  })
  const [echo, upstream] = await Promise.all([startPeer('echo'), startPeer('upstream', '1000')])
  try {
    const { tools } = await app.acme.admin.do('upstreams.add', {
      name: 'peer',
      target: { kind: 'mcp', url: upstream.mcpUrl },
    })
    const key = await app.acme.createKey({ enable: tools, ratePerMinute: 1_000_000_000 })
    const relayed = echoCalls(key, 'peer__echo_0')
    const runs: Record<'echo' | 'relayed', LoadResult>[] = []
    // The first two rounds warm up.
    for (let round = 0; round < 7; round++)
      runs.push({ echo: await load(echoCalls(echo, 'echo_0')), relayed: await load(relayed) })
    const rate = (name: 'echo' | 'relayed'): number => median(runs.slice(2).map((run) => run[name].perSecond))
    const ratio = (rate('relayed') / rate('echo')).toFixed(3)
    console.log(
      `32 connections: echo ${rate('echo')} a second, relayed ${rate('relayed')}, which is ${ratio} of the echo`,
    )

    const alone = await load({ ...echoCalls(upstream, 'echo_0'), connections: 1 })
    const gated = await load({ ...relayed, connections: 1 })
    console.log(
      `One connection, p50: ${alone.p50} ms direct, ${gated.p50} ms relayed, ${(gated.p50 - alone.p50).toFixed(2)} ms added`,
    )
    const answered = runs.reduce((sum, run) => sum + run.relayed.successes, gated.successes)
    console.log(`${answered} calls answered, ${await countRecords(app)} recorded`)

    const list = await load({ requests: [mcpRequest(key, 'tools/list')], expect: 'peer__echo_999', connections: 1 })
    console.log(`tools/list with ${(await key.toolNames()).length} tools: p50 ${list.p50} ms, p99 ${list.p99} ms`)
    const compact = await app.acme.createKey({ enable: tools, compactList: true })
    const search = mcpRequest(compact, 'tools/call', {
      name: 'search_tools',
      arguments: { query: 'echo the text 500' },
    })
    console.log(
      `search_tools over them: p50 ${(await load({ requests: [search], expect: 'peer__echo_500', connections: 1 })).p50} ms`,
    )
  } finally {
    echo.stop()
    upstream.stop()
    await app.stop()
  }
}
