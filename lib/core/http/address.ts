import type { IncomingMessage } from 'node:http'
import proxyAddress from 'proxy-addr'
import { trustedProxies } from '@/lib/core/config'
import { singleton } from '@/lib/core/singleton'

const ADDRESS_HEADER = 'x-gatehouse-address'
const server = singleton('address-header', () => ({ overwritesHeader: false }))

/** Makes the function that finds a request's client, believing `X-Forwarded-For` only from trusted proxies. */
export function addressFinder(): (request: IncomingMessage) => string | undefined {
  const trust = proxyAddress.compile(trustedProxies())
  return (request) => {
    const address = request.headers['x-forwarded-for'] ? proxyAddress(request, trust) : request.socket.remoteAddress
    return address?.startsWith('::ffff:') ? address.slice('::ffff:'.length) : address?.slice(0, 64)
  }
}

/** Next's route handlers see no socket, so the server passes the address on in a header. */
export function passAddress(request: IncomingMessage, address: string | undefined): void {
  server.overwritesHeader = true
  request.headers[ADDRESS_HEADER] = address ?? ''
}

/** Under plain `next start` anyone could send that header, so there the address is unknown. */
export const passedAddress = (headers: Pick<Headers, 'get'>): string | undefined =>
  (server.overwritesHeader && headers.get(ADDRESS_HEADER)) || undefined
