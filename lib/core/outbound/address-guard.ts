import type { LookupAddress } from 'node:dns'
import { lookup } from 'node:dns/promises'
import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'
import { fail } from '@/lib/shared/errors'
import { invalidAllowEntry } from '@/lib/shared/messages/outbound'
import { OutboundError } from './errors'

/** The non-public hosts, host:port pairs and CIDR ranges that may be called, or `trusted` for the operator's own addresses. */
export type OutboundPolicy = readonly string[] | 'trusted'
export type Resolver = (hostname: string) => Promise<LookupAddress[]>
/** Resolves a host to those of its addresses that may be called, and throws if there are none. */
export type AddressGuard = (hostname: string, port: number) => Promise<LookupAddress[]>

type Address = ipaddr.IPv4 | ipaddr.IPv6
type AllowRule = (hostname: string, address: Address, port: number) => boolean

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3')
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96')

const bareHost = (hostname: string): string => hostname.replace(/^\[|\]$|\.$/g, '')

function isPublic(address: Address): boolean {
  if (address instanceof ipaddr.IPv4) return address.range() === 'unicast'
  if (address.match(NAT64)) return isPublic(new ipaddr.IPv4(address.toByteArray().slice(12)))
  return address.match(GLOBAL_UNICAST) && address.range() === 'unicast'
}

/** Throws a message that names the entry if it is not a host, host:port or CIDR range. */
export function parseAllowEntry(entry: string): AllowRule {
  if (ipaddr.isValidCIDR(entry)) {
    const [network, bits] = ipaddr.parseCIDR(entry)
    return (_, address) => address.kind() === network.kind() && address.match(network, bits)
  }
  const authority = isIP(entry) === 6 ? `[${entry}]` : entry
  const [, host, listedPort] = /^(\[[\da-f:.]+\]|[^\s:/@?#*\\]+)(?::(\d{1,5}))?$/i.exec(authority) ?? []
  if (!host || !URL.canParse(`http://${authority}`)) fail('invalid_input', invalidAllowEntry, { entry })
  const name = bareHost(new URL(`http://${host}`).hostname)
  const literal = isIP(name) ? ipaddr.process(name).toString() : undefined
  return (hostname, address, port) =>
    (!listedPort || Number(listedPort) === port) && (hostname === name || address.toString() === literal)
}

export function addressGuard(
  policy: OutboundPolicy,
  resolve: Resolver = (hostname) => lookup(hostname, { all: true }),
): AddressGuard {
  const rules: AllowRule[] = policy === 'trusted' ? [() => true] : policy.map(parseAllowEntry)
  return async (host, port) => {
    const hostname = bareHost(host)
    const family = isIP(hostname)
    const resolved = family ? [{ address: hostname, family }] : await resolve(hostname)
    const permitted = resolved.filter((candidate) => {
      const address = ipaddr.process(candidate.address)
      return isPublic(address) || rules.some((allows) => allows(hostname, address, port))
    })
    if (permitted.length === 0) throw new OutboundError('refused', { host: `${host}:${port}` })
    return permitted
  }
}

export const portOf = ({ port, protocol }: { port: string; protocol: string }): number =>
  Number(port) || (protocol === 'https:' ? 443 : 80)

export function parseHttpUrl(address: string | URL): URL {
  const url = typeof address === 'string' ? URL.parse(address) : address
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') throw new OutboundError('invalid_url')
  return url
}
