import { spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'

export interface Peer {
  readonly mcpUrl: string
  readonly headers: Record<string, string>
  stop(): void
}

export async function startPeer(kind: 'echo' | 'sdk' | 'upstream', ...args: string[]): Promise<Peer> {
  const child = spawn(process.execPath, [path.join(import.meta.dirname, 'server.mjs'), kind, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, NODE_ENV: 'production' },
  })
  const [port] = await once(child.stdout, 'data')
  return { mcpUrl: `http://127.0.0.1:${Number(String(port))}/mcp`, headers: {}, stop: () => child.kill() }
}
