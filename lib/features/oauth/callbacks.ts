import { MAX_ADDRESS_LENGTH } from './schema'
import { appCallbacks } from './settings'

const loopback = /^(http:\/\/(?:127\.0\.0\.1|\[::1\]|localhost))(?::\d{1,5})?(?=[/?]|$)/
/** Printable ASCII without a fragment (RFC 6749 §3.1.2) or a backslash, on which parsers disagree. */
const plainAddress = /^[!-"$-[\]-~]+$/

/** https, loopback, or an app's own address that the operator listed (OAuth 2.1 §2.3, RFC 8252 §7). */
export function isAllowedCallback(address: string): boolean {
  const url = address.length <= MAX_ADDRESS_LENGTH && plainAddress.test(address) ? URL.parse(address) : null
  if (!url || url.username || url.password) return false
  return /^https:\/\/[^/]/i.test(address) || loopback.test(address) || appCallbacks().includes(address)
}

/** The same text, but for a loopback port, which the client picks as it starts (RFC 8252 §7.3). */
export const isRegisteredCallback = (registered: readonly string[], address: string): boolean =>
  isAllowedCallback(address) &&
  registered.some((one) => one.replace(loopback, '$1') === address.replace(loopback, '$1'))

/** Who gets the code, as a person can judge it. */
export function callbackHost(address: string): string {
  const { protocol, host } = new URL(address)
  return protocol.startsWith('http') ? host : `${protocol}//${host}`
}

export const isLocalCallback = (address: string): boolean => !/^https:/i.test(address)
