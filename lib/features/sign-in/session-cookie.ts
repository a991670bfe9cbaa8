import { companyDb } from '@/lib/core/db'
import { cookiesOf } from '@/lib/core/http/reader'
import { derive } from '@/lib/core/secrets'
import type { CallerRef } from '@/lib/gate/caller'

export const SESSION_COOKIE = 'gatehouse.session'
export const SESSION_SECONDS = 14 * 24 * 3600

/** All that the cookie holds. Who it is, and whether it still counts, comes from the SignIn row. */
export interface SessionClaims {
  readonly signInId: string
  readonly companyId: string
}

export const sessionSecret = (): string => derive('session').toString('hex')

export async function signedInMember(headers: Pick<Headers, 'get'>): Promise<(CallerRef & SessionClaims) | undefined> {
  const token = cookiesOf(headers)[SESSION_COOKIE]
  if (!token) return undefined
  const { decode } = await import('next-auth/jwt')
  const claims = (await decode({ token, secret: sessionSecret() }).catch(() => null)) as SessionClaims | null
  if (!claims?.signInId) return undefined
  const { signInId, companyId } = claims
  const signIn = await companyDb(companyId).signIn.findFirst({ where: { id: signInId, expiresAt: { gt: new Date() } } })
  return signIn ? { source: 'console', companyId, memberId: signIn.memberId, signInId } : undefined
}
