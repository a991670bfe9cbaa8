import { companyDb } from '@/lib/core/db'
import { signedInMember } from '@/lib/features/sign-in'
import { firstFailedCheck } from '@/lib/gate/admission'
import type { Caller } from '@/lib/gate/caller'
import { lookUp } from '@/lib/gate/identify'
import type { Message } from '@/lib/shared/i18n'
import { consentMessages as m, pauseCauses } from '@/lib/shared/messages/oauth-consent'
import type { Visit } from './browser-route'
import type { Page } from './page'
import { AlreadyHandled, type Authorization } from './requests'
import { blockedView, consentView, signInView } from './views'

export interface Person {
  /** The caller that the client would be. */
  readonly caller: Caller
  readonly signInId: string
}

async function sessionOf({ request }: Authorization, headers: Headers) {
  const { companyId, signInId } = request
  if (!companyId || !signInId) return signedInMember(headers)
  const signIn = await companyDb(companyId).signIn.findFirst({ where: { id: signInId } })
  return signIn ? { companyId, signInId, memberId: signIn.memberId } : undefined
}

/** Whoever signed in for this request, or else whoever is signed in to the console. */
export async function personAt({ request, address }: Visit, authorization: Authorization): Promise<Person | undefined> {
  const session = await sessionOf(authorization, request.headers)
  if (!session) return undefined
  const { companyId, memberId, signInId } = session
  return { caller: await lookUp({ source: 'oauth', companyId, memberId }, address), signInId }
}

/** The gate's own checks, so that nobody consents to something that /mcp would refuse. */
export function obstacleToConsent({ client }: Authorization, caller: Caller): Message | undefined {
  if (client.companyId && client.companyId !== caller.company.id) return m.otherCompanysClient
  const failed = firstFailedCheck(caller)
  return failed && pauseCauses[failed.name]
}

export async function currentStep(visit: Visit, authorization: Authorization): Promise<Page> {
  const { t, gate, query } = visit
  if (authorization.request.decision) throw new AlreadyHandled('here')
  const caller = (await personAt(visit, authorization))?.caller
  if (!caller) {
    const resource = URL.parse(query.get('resource') ?? '')
    return signInView(t, authorization, { company: resource?.searchParams.get('customer_code') ?? undefined })
  }
  const obstacle = obstacleToConsent(authorization, caller)
  if (obstacle) return blockedView(t, authorization, caller, obstacle)
  return consentView(t, authorization, caller, await gate.usableTools(caller))
}
