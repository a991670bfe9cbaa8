import { isIP, type LookupFunction } from 'node:net'
import { LRUCache } from 'lru-cache'
import type { buildConnector, Dispatcher } from 'undici'
import { type AddressGuard, portOf } from './address-guard'

/** Further requests wait for a free connection, within their own deadline. */
const CONNECTIONS_PER_ORIGIN = 256
/** Over HTTP/2, one lost connection would leave many unrelated writes in doubt, of every company. */
const HTTP_1 = { allowH2: false }

export interface Connections {
  dispatcher: Dispatcher
  /** A proxy resolves names itself, so the guard cannot wait for connect time and must run before each request. */
  proxied: boolean
}

/** Hands the socket the very addresses that the guard approved, so that a second DNS answer cannot differ. */
const guardedLookup =
  (guard: AddressGuard, port: number): LookupFunction =>
  (hostname, _options, callback) => {
    guard(hostname, port).then(
      (addresses) => callback(null, addresses),
      (error: Error) => callback(error, []),
    )
  }

export async function openConnections(guard: AddressGuard): Promise<Connections> {
  const undici = await import('undici')
  // A lookup function is not told the port, which the allow list needs.
  const connectors = new LRUCache<number, buildConnector.connector>({
    max: 64,
    memoMethod: (port) =>
      undici.buildConnector({ ...HTTP_1, autoSelectFamily: true, lookup: guardedLookup(guard, port) }),
  })
  const connect: buildConnector.connector = (target, callback) => {
    const port = portOf(target)
    const open = (): void => connectors.memo(port)(target, callback)
    // Node looks nothing up for a literal address.
    if (isIP(target.hostname)) guard(target.hostname, port).then(open, (error: Error) => callback(error, null))
    else open()
  }

  // Each request has its own deadline, which replaces undici's idle timeouts.
  const options = { ...HTTP_1, connect, connections: CONNECTIONS_PER_ORIGIN, headersTimeout: 0, bodyTimeout: 0 }
  const { env } = process
  if (!(env.https_proxy || env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY)) {
    return { dispatcher: new undici.Agent(options), proxied: false }
  }
  const listed = env.no_proxy ?? env.NO_PROXY ?? ''
  const noProxy = listed === '*' ? listed : `${listed},localhost,127.0.0.1`
  return { dispatcher: new undici.EnvHttpProxyAgent({ ...options, noProxy }), proxied: true }
}
