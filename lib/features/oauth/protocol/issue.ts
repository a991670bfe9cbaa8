import { companyTransaction, type Rows } from '@/lib/core/db'
import { hashToken } from '@/lib/core/secrets'
import { firstFailedCheck } from '@/lib/gate/admission'
import { lookUp } from '@/lib/gate/identify'
import { ACCESS_MS, REFRESH_MS, type TokenPair } from '../tokens'
import { refuse } from './errors'

/** Not `invalid_grant`, on which clients throw their tokens away: a pause ends when its cause does. */
export async function checkNotPaused({ companyId, memberId }: Rows.OAuthGrant): Promise<void> {
  if (firstFailedCheck(await lookUp({ source: 'oauth', companyId, memberId }))) {
    refuse('temporarily_unavailable', 'This authorization is paused. Ask an admin of your company')
  }
}

/** Makes `pair` the grant's tokens, unless another request has changed them since `grant` was read. */
export function storePair(
  { id, companyId, refreshHash }: Rows.OAuthGrant,
  pair: TokenPair,
  more: () => Partial<Rows.OAuthGrant>,
): Promise<boolean> {
  return companyTransaction(companyId, async (db) => {
    const after = (ms: number): Date => new Date(Date.now() + ms)
    const data = { ...more(), refreshHash: hashToken(pair.refreshToken), expiresAt: after(REFRESH_MS) }
    if ((await db.oAuthGrant.updateMany({ where: { id, refreshHash }, data })).count === 0) return false
    // A little longer than the client is told, since its clock starts when the reply arrives.
    const token = { hash: hashToken(pair.accessToken), companyId, grantId: id, expiresAt: after(ACCESS_MS + 1000) }
    await db.oAuthAccessToken.create({ data: token })
    return true
  })
}
