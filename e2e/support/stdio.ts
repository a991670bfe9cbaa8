import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport as OldTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { type Env, type Installation, type Loose, launcher } from './installation'
import type { clientKinds } from './mcp-clients'

export interface StdioOptions {
  args?: string[]
  env?: Env
  cwd?: string
  kind?: (typeof clientKinds)[number]
}

/** An official client on `gatehouse stdio`. `call` adds `text` and `data` to a tool's result, as over HTTP. */
export async function connectStdio(installation: Installation, options: StdioOptions = {}) {
  const { args = [], env, cwd = installation.dataDir, kind = 'sdk 1' } = options
  const server = {
    command: process.execPath,
    args: [launcher, 'stdio', ...args],
    env: { ...installation.env, ...env } as Record<string, string>,
    stderr: 'ignore' as const,
    cwd,
  }
  const info = { name: 'test', version: '1' }
  const mode = kind.includes('2026') ? { pin: '2026-07-28' } : 'legacy'
  const client: Loose = kind === 'sdk 1' ? new OldClient(info) : new Client(info, { versionNegotiation: { mode } })
  const transport = kind === 'sdk 1' ? new OldTransport(server) : new StdioClientTransport(server)
  await client.connect(transport)
  return {
    client,
    pid: transport.pid as number,
    async call(name: string, args: object = {}): Promise<Loose> {
      const result = await client.callTool({ name, arguments: args })
      return { ...result, text: result.content[0]?.text, data: result.structuredContent }
    },
    toolNames: async (): Promise<string[]> => (await client.listTools()).tools.map(({ name }: Loose) => name),
    close: (): Promise<void> => client.close(),
  }
}
