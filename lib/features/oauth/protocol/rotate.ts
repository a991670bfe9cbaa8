// Clients refresh several times at once when a token expires, which plain reuse detection would take for theft.
// So a rotation takes a second: whoever brings the same token meanwhile joins it, and all are answered when it ends.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Rows } from '@/lib/core/db'
import { unscopedDb } from '@/lib/core/db/unscoped'
import { hashToken } from '@/lib/core/secrets'
import { endGrantBecause } from '../end-grants'
import { familyHashOf, nextPair, type TokenPair } from '../tokens'
import type { Client } from './clients'
import { refuse } from './errors'
import { checkNotPaused, storePair } from './issue'

const ROTATION_MS = 1000

/** The grant that ever had this refresh token. */
export async function grantOfRefreshToken(token: string): Promise<Rows.OAuthGrant | null> {
  const familyHash = familyHashOf(token)
  return familyHash ? unscopedDb().oAuthGrant.findUnique({ where: { familyHash } }) : null
}

async function liveGrant(client: Client, token: string): Promise<Rows.OAuthGrant> {
  const grant = await grantOfRefreshToken(token)
  if (grant?.clientId !== client.id) refuse('invalid_grant', 'The refresh token is not valid, or has been revoked')
  return grant.expiresAt > new Date() ? grant : refuse('invalid_grant', 'The refresh token has expired')
}

/** RFC 6749 §6, with the reuse detection of OAuth 2.1 §4.3.1. */
export async function rotate(
  client: Client,
  token: string,
  { arrivedAt, address }: { arrivedAt: number; address: string | undefined },
): Promise<TokenPair> {
  const tokenHash = hashToken(token)
  const pair = nextPair(token)
  let grant = await liveGrant(client, token)
  if (grant.refreshHash === tokenHash) {
    await checkNotPaused(grant)
    await storePair(grant, pair, () => ({
      previousHash: tokenHash,
      rotationEndsAt: new Date(Date.now() + ROTATION_MS),
    }))
    // Whichever request won, the row now says when the rotation ends.
    grant = await liveGrant(client, token)
  }

  const endsAt = grant.rotationEndsAt?.getTime() ?? 0
  if (grant.previousHash !== tokenHash || arrivedAt >= endsAt) {
    await endGrantBecause('refreshReused', grant, address)
    refuse('invalid_grant', 'The refresh token was already used, so its authorization has been revoked')
  }
  // Timers may fire a millisecond early, and nobody may hold the reply while the rotation can still be joined.
  await sleep(Math.max(0, Math.min(endsAt - Date.now(), ROTATION_MS)) + 2)
  await liveGrant(client, token)
  return pair
}
