import type { Db } from '@/lib/core/db'
import { unscopedDb, unscopedTransaction } from '@/lib/core/db/unscoped'
import { derive, hashToken } from '@/lib/core/secrets'
import { writeAudit } from '@/lib/gate/audit'
import { newId } from '@/lib/shared/ids'
import { callbackHost } from '../callbacks'
import { refuse } from '../protocol/errors'
import { usedClientDeadline } from '../prune'
import { CODE_MS } from '../tokens'
import { backToClient } from './browser-route'
import { AlreadyHandled, type Authorization } from './requests'
import type { Person } from './steps'

/** Derived, so that a double click, whose first reply the browser drops, gets the same code again. */
const codeOf = ({ browserSecret }: Authorization): string => derive('oauth-code', browserSecret).toString('hex')

/** False where the request was decided already. A sign-in that was made for the request ends with it. */
async function settle(db: Db, { request }: Authorization, decision: 'approve' | 'deny'): Promise<boolean> {
  const where = { id: request.id, browserHash: request.browserHash, decision: null }
  if ((await db.oAuthRequest.updateMany({ where, data: { decision } })).count === 0) return false
  if (request.signInId) await db.signIn.deleteMany({ where: { id: request.signInId } })
  return true
}

/** Sends the browser where the request's one decision leads, until the client has used its code. */
export async function repeatDecision(authorization: Authorization): Promise<Response> {
  const db = unscopedDb()
  const { request } = authorization
  if (await db.oAuthRequest.count({ where: { id: request.id, decision: 'deny' } })) {
    return backToClient(request, { error: 'access_denied' })
  }
  const code = codeOf(authorization)
  const unused = await db.oAuthGrant.count({ where: { codeHash: hashToken(code), refreshHash: null } })
  if (!unused) throw new AlreadyHandled('here')
  return backToClient(request, { code })
}

export async function deny(authorization: Authorization): Promise<Response> {
  await unscopedTransaction((db) => settle(db, authorization, 'deny'))
  return repeatDecision(authorization)
}

export async function approve(authorization: Authorization, { caller, signInId }: Person): Promise<Response> {
  const { client, request } = authorization
  const { redirectUri, codeChallenge } = request
  const [companyId, memberId] = [caller.company.id, caller.ownerId]
  const pruneAt = client.companyId ? null : usedClientDeadline()
  await unscopedTransaction(async (db) => {
    // These two lock their rows, so a change of password or the client's removal either comes first or sees the grant.
    const signedIn = await db.signIn.updateMany({ where: { id: signInId }, data: { memberId } })
    const registered = await db.oAuthClient.updateMany({ where: { id: client.id }, data: { pruneAt } })
    if (!(await settle(db, authorization, 'approve'))) return
    if (!signedIn.count || !registered.count) refuse('invalid_request', 'The sign-in or the client no longer exists')
    await db.oAuthGrant.create({
      data: {
        id: newId('grant'),
        companyId,
        memberId,
        clientId: client.id,
        clientName: client.name,
        redirectUri,
        codeChallenge,
        codeHash: hashToken(codeOf(authorization)),
        expiresAt: new Date(Date.now() + CODE_MS),
      },
    })
    const detail = { clientId: client.id, callback: callbackHost(redirectUri) }
    await writeAudit(db, caller, { action: 'oauth.authorize', target: client.name, detail })
  })
  return repeatDecision(authorization)
}
