import { LRUCache } from 'lru-cache'
import type { OutboundPolicy } from './address-guard'
import { createOutboundClient, type OutboundClient } from './client'

export { parseAllowEntry, parseHttpUrl } from './address-guard'
export type { OutboundClient } from './client'
export { findOutboundError, isOutboundError, OutboundError } from './errors'
export type { OutboundResponse } from './exchange'

// Pools are kept apart by policy: a connection that one list allowed must not serve another.
const clients = new LRUCache<string, OutboundClient>({ max: 1000 })

/** The one way out. Cheap to call for every request. */
export function outbound(policy: OutboundPolicy): OutboundClient {
  const key = JSON.stringify(policy)
  let client = clients.get(key)
  if (!client) {
    client = createOutboundClient(policy)
    clients.set(key, client)
  }
  return client
}

/** A stored secret belongs to one origin: clear it when this is false. */
export const isSameOrigin = (first: string, second: string): boolean =>
  URL.canParse(first) && URL.parse(first)?.origin === URL.parse(second)?.origin
