import type { ServerContext } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { startJobs } from '@/lib/core/jobs'
import { log } from '@/lib/core/log'
import type { CallOptions } from '@/lib/gate/call-tool'
import type { Caller } from '@/lib/gate/caller'
import type { Gate } from '@/lib/gate/gate'
import { translator } from '@/lib/shared/i18n'
import { newId } from '@/lib/shared/ids'
import { LineTransport } from './line-transport'
import { createMcpServer } from './server'

/** Sends whatever else is printed to stderr, and returns the only way left to write to stdout. */
function reserveStdout(): { write(text: string): void; release(): void } {
  const write = process.stdout.write.bind(process.stdout)
  process.stdout.write = process.stderr.write.bind(process.stderr)
  return {
    write,
    release() {
      process.stdout.write = write
    },
  }
}

function optionsOf({ mcpReq }: ServerContext): CallOptions {
  const progressToken = mcpReq._meta?.progressToken
  const options = { requestId: newId('req'), signal: mcpReq.signal }
  if (progressToken === undefined) return options
  let steps = 0
  return {
    ...options,
    progress(message) {
      const params = { progressToken, progress: ++steps, message }
      mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {})
    },
  }
}

/** Serves one client until it has closed stdin and has its answers, or a signal arrives. */
export async function serveOnStdio(gate: Gate, { ref, company }: Caller): Promise<void> {
  const stdout = reserveStdout()
  const transport = new LineTransport(process.stdin, stdout.write, translator(company.locale))
  const close = (): unknown => transport.close()
  process.once('SIGTERM', close).once('SIGINT', close).stdout.on('error', close)

  serveStdio(() => createMcpServer({ gate, caller: () => gate.identify(ref), options: optionsOf }), {
    transport,
    onerror: (err) => log.warn({ err }, 'A message was not handled'),
  })
  const jobs = gate.features.flatMap((feature) => feature.jobs ?? []).filter(({ onStdio }) => onStdio)
  const stopJobs = startJobs(jobs, gate)

  await transport.closed
  await stopJobs()
  await gate.settled()
  stdout.release()
}
