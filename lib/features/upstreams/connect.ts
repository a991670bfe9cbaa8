import { tmpdir } from 'node:os'
import { ProtocolError, ProtocolErrorCode, type Transport } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { findOutboundError, type OutboundClient } from '@/lib/core/outbound'
import { MODERN_REVISION } from '@/lib/core/version'
import { upstreamMessages as m } from '@/lib/shared/messages/upstreams'
import { HttpTransport } from './http-transport'
import { CONNECT_TIMEOUT_MS, MAX_NOTIFICATIONS_A_SECOND, MAX_RESULT_BYTES } from './limits'
import { clientInfo, RelayClient } from './relay-client'
import type { TargetOf } from './schema'

export type McpTarget = TargetOf<'mcp' | 'stdio'>

function transportTo(target: McpTarget, http: OutboundClient): Transport {
  if (target.kind === 'mcp') return new HttpTransport(target, http)
  // No shell, and of our environment only what the SDK deems harmless, such as PATH.
  const { command, args, env } = target
  return new StdioClientTransport({
    command,
    args,
    env,
    cwd: tmpdir(),
    stderr: 'ignore',
    maxBufferSize: MAX_RESULT_BYTES,
  })
}

/** Nothing that a server says unasked is relayed, and one that will not stop saying it is dropped. */
function ignoreChatter(client: RelayClient): void {
  let window = { second: 0, count: 0 }
  const count = (): void => {
    const second = Math.floor(Date.now() / 1000)
    if (window.second !== second) window = { second, count: 0 }
    if (++window.count === MAX_NOTIFICATIONS_A_SECOND) void client.close()
  }
  client.onerror = count
  client.fallbackNotificationHandler = async () => count()
  client.fallbackRequestHandler = async () => {
    count()
    throw new ProtocolError(ProtocolErrorCode.MethodNotFound, m.needsClient.en)
  }
}

async function connectIn(
  mode: 'legacy' | { pin: string },
  target: McpTarget,
  http: OutboundClient,
): Promise<RelayClient> {
  const client = new RelayClient(clientInfo, { versionNegotiation: { mode }, listMaxPages: 500 })
  const transport = transportTo(target, http)
  ignoreChatter(client)
  try {
    await client.connect(transport, { timeout: CONNECT_TIMEOUT_MS })
    return client
  } catch (error) {
    await transport.close()
    throw error
  }
}

/** Over HTTP the 2026 era comes first, since it needs no session. A command is tried in the commoner era first. */
export async function connect(target: McpTarget, http: OutboundClient): Promise<RelayClient> {
  const modern = { pin: MODERN_REVISION }
  const [first, second] = target.kind === 'mcp' ? ([modern, 'legacy'] as const) : (['legacy', modern] as const)
  const began = Date.now()
  try {
    return await connectIn(first, target, http)
  } catch (error) {
    if (findOutboundError(error) || Date.now() - began >= CONNECT_TIMEOUT_MS) throw error
    return connectIn(second, target, http).catch((later: unknown) =>
      Promise.reject(second === 'legacy' ? later : error),
    )
  }
}
