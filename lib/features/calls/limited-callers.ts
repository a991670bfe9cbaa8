// An office shares one address, so the console says when valid callers run into the limit on it.
import { LRUCache } from 'lru-cache'
import { ipRateLimit } from '@/lib/core/config'
import { companyTransaction } from '@/lib/core/db'
import { writeAudit } from '@/lib/gate/audit'
import type { Context } from '@/lib/gate/context'
import type { Gate } from '@/lib/gate/gate'
import type { Credential } from '@/lib/gate/identify'
import { firstIdAt } from '@/lib/shared/ids'

const ACTION = 'address.limited'
const SHOWN_FOR_MS = 24 * 3_600_000

/** A refused flood costs one look-up every few seconds, and one row an hour. */
const pausedAddresses = new LRUCache<string, true>({ max: 10_000, ttl: 5000 })

export async function noteLimitedCaller(gate: Gate, credential: Credential, address: string): Promise<void> {
  if (!credential.secret || pausedAddresses.has(address)) return
  pausedAddresses.set(address, true)
  const caller = await gate.identifyCredential(credential, address).catch(() => undefined)
  if (!caller) return
  pausedAddresses.set(address, true, { ttl: 3_600_000 })
  await companyTransaction(caller.company.id, (db) => writeAudit(db, caller, { action: ACTION, target: address }))
}

export async function lastLimitedCaller(
  ctx: Context,
): Promise<{ at: Date; address: string | null; limit: number } | null> {
  const where = { action: ACTION, id: { gte: firstIdAt('aud', Date.now() - SHOWN_FOR_MS) } }
  const event = await ctx.db.auditEvent.findFirst({ where, orderBy: { id: 'desc' } })
  return event && ipRateLimit() > 0 ? { at: event.createdAt, address: event.address, limit: ipRateLimit() } : null
}
