import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport as OldTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import type { Loose } from './installation'

export const clientKinds = ['sdk 1', 'client 2, 2025 era', 'client 2, 2026 era'] as const

/** One of the official clients, connected with a key. */
export async function connectClient(
  kind: (typeof clientKinds)[number],
  { mcpUrl, key }: { mcpUrl: string; key: string },
): Promise<Loose> {
  const info = { name: 'test', version: '1' }
  const options = { requestInit: { headers: { authorization: `Bearer ${key}` } } }
  if (kind === 'sdk 1') {
    const client = new OldClient(info)
    await client.connect(new OldTransport(new URL(mcpUrl), options))
    return client
  }
  const client = new Client(info, {
    versionNegotiation: { mode: kind.includes('2026') ? { pin: '2026-07-28' } : 'legacy' },
  })
  await client.connect(new StreamableHTTPClientTransport(new URL(mcpUrl), options))
  return client
}
