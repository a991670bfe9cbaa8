import { hash } from 'node:crypto'
import type { Rows } from '@/lib/core/db'
import { unscopedDb } from '@/lib/core/db/unscoped'
import { hashToken, sameSecret } from '@/lib/core/secrets'
import { endGrantBecause } from '../end-grants'
import { familyHashOf, firstPair, type TokenPair } from '../tokens'
import type { Client } from './clients'
import { refuse } from './errors'
import { checkNotPaused, storePair } from './issue'
import { optional, required } from './parameters'

/** RFC 6749 §4.1.3. OAuth 2.1 lets a client leave it out, since PKCE does its job. */
function checkCallback(grant: Rows.OAuthGrant, form: URLSearchParams): void {
  if ((optional(form, 'redirect_uri') ?? grant.redirectUri) !== grant.redirectUri) {
    refuse('invalid_grant', 'redirect_uri differs from the one in the authorization request')
  }
}

/** RFC 7636 §4.6. */
function checkVerifier(grant: Rows.OAuthGrant, form: URLSearchParams): void {
  const verifier = required(form, 'code_verifier')
  if (!/^[\w.~-]{43,128}$/.test(verifier)) refuse('invalid_grant', 'code_verifier takes 43 to 128 URL-safe characters')
  if (!sameSecret(hash('sha256', verifier, 'base64url'), grant.codeChallenge)) {
    refuse('invalid_grant', 'code_verifier does not match code_challenge')
  }
}

/** RFC 6749 §4.1.2: somebody else may have the code, and so the tokens. */
async function refuseReplay(grant: Rows.OAuthGrant, address: string | undefined): Promise<never> {
  await endGrantBecause('codeReplayed', grant, address)
  refuse('invalid_grant', 'The code was already used, so its authorization has been revoked')
}

export async function redeemCode(
  client: Client,
  form: URLSearchParams,
  address: string | undefined,
): Promise<TokenPair> {
  const grant = await unscopedDb().oAuthGrant.findUnique({ where: { codeHash: hashToken(required(form, 'code')) } })
  if (grant?.clientId !== client.id) refuse('invalid_grant', 'The code is not valid')
  if (grant.refreshHash) return refuseReplay(grant, address)
  if (grant.expiresAt <= new Date()) refuse('invalid_grant', 'The code has expired')
  checkCallback(grant, form)
  checkVerifier(grant, form)
  await checkNotPaused(grant)

  const pair = firstPair()
  const first = await storePair(grant, pair, () => ({ familyHash: familyHashOf(pair.refreshToken) }))
  return first ? pair : refuseReplay(grant, address)
}
