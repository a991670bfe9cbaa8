import type { OutboundClient } from '@/lib/core/outbound'
import { singleton } from '@/lib/core/singleton'
import { fail } from '@/lib/shared/errors'
import { upstreamMessages as m } from '@/lib/shared/messages/upstreams'
import type { McpTarget } from './connect'
import { CONNECT_TIMEOUT_MS, IDLE_MS, MAX_COMMANDS } from './limits'
import type { RelayClient as Client } from './relay-client'
import { type Remote, upstreamError } from './remote'

/** After this long unused, a session is pinged first: its server may have restarted, and a call is never repeated. */
const TRUSTED_FOR_MS = 10_000

interface Connection {
  readonly upstreamId: string
  readonly version: string
  readonly http: OutboundClient
  readonly isCommand: boolean
  client: Promise<Client>
  users: number
  lastUsed: number
  retired: boolean
}

const current = singleton('upstream-connections', () => new Map<string, Connection>())

const close = (connection: Connection): Promise<void> =>
  connection.client.then((client) => client.close()).catch(() => {})

/** Later calls get a new connection. This one closes when its last call ends. */
async function retire(connection: Connection): Promise<void> {
  if (current.get(connection.upstreamId) === connection) current.delete(connection.upstreamId)
  connection.retired = true
  if (connection.users === 0) await close(connection)
}

function makeRoomForCommand(): void {
  const commands = [...current.values()].filter(({ isCommand }) => isCommand)
  if (commands.length < MAX_COMMANDS) return
  const [idlest] = commands.filter(({ users }) => users === 0).sort((a, b) => a.lastUsed - b.lastUsed)
  void retire(idlest ?? fail('rate_limited', m.tooManyCommands, { limit: MAX_COMMANDS }))
}

function connectionTo(remote: Remote<McpTarget>, http: OutboundClient): Connection {
  const open = async (): Promise<Client> => {
    const client = await (await import('./connect')).connect(remote.target, http)
    client.onclose = () => void retire(connection)
    return client
  }
  const known = current.get(remote.id)
  const reusable = known?.version === remote.version && known.http === http ? known : undefined
  const isCommand = remote.target.kind === 'stdio'
  if (known && !reusable) void retire(known)
  if (!reusable && isCommand) makeRoomForCommand()
  const fresh = { upstreamId: remote.id, version: remote.version, http, isCommand, users: 0, retired: false }
  const connection: Connection = reusable ?? { ...fresh, client: open(), lastUsed: Date.now() }
  if (connection.users === 0 && Date.now() - connection.lastUsed > TRUSTED_FOR_MS) {
    connection.client = connection.client.then(async (client) => {
      if (!client.transport?.sessionId) return client
      const alive = await client.ping({ timeout: CONNECT_TIMEOUT_MS }).catch(() => undefined)
      if (alive) return client
      client.onclose = undefined
      void client.close()
      return open()
    })
  }
  current.set(remote.id, connection)
  return connection
}

/** JSON-RPC errors have numeric codes. They come from a server that is working. */
export const isAnswer = (error: unknown): error is Error & { code: number } =>
  typeof (error as { code?: unknown })?.code === 'number'

/** Lends the upstream's one shared connection, opening it if need be. */
export async function withClient<T>(
  remote: Remote<McpTarget>,
  http: OutboundClient,
  use: (client: Client) => Promise<T>,
): Promise<T> {
  const connection = connectionTo(remote, http)
  connection.users++
  try {
    const client = await connection.client.catch((error: unknown) =>
      Promise.reject(upstreamError(remote, error, m.cannotConnect)),
    )
    return await use(client)
  } catch (error) {
    if (!isAnswer(error)) void retire(connection)
    throw error
  } finally {
    connection.lastUsed = Date.now()
    if (--connection.users === 0 && connection.retired) void close(connection)
  }
}

/** Those of one upstream, or those unused for `idleMs`. */
export async function closeConnections({
  upstreamId,
  idleMs = IDLE_MS,
}: {
  upstreamId?: string
  idleMs?: number
}): Promise<void> {
  const chosen = (one: Connection): boolean =>
    upstreamId ? one.upstreamId === upstreamId : Date.now() - one.lastUsed >= idleMs
  await Promise.all([...current.values()].filter(chosen).map(retire))
}
