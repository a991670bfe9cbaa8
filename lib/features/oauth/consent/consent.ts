import { unscopedDb } from '@/lib/core/db/unscoped'
import { sameSecret } from '@/lib/core/secrets'
import { signIn } from '@/lib/features/sign-in'
import { signInMessages as m } from '@/lib/shared/messages/sign-in'
import { refuse } from '../protocol/errors'
import { readForm, required } from '../protocol/parameters'
import { browserRoute, seeOther, type Visit } from './browser-route'
import { approve, deny, repeatDecision } from './decide'
import { pageResponse } from './page'
import { type Authorization, findAuthorization, formToken } from './requests'
import { currentStep, obstacleToConsent, personAt } from './steps'
import { signInView } from './views'

const PATH = '/oauth/consent'

const showAgain = ({ request }: Authorization): Response => seeOther(`${PATH}?request=${request.id}`)

/** It leaves no console session behind: the window may be an AI client's, or on somebody else's computer. */
async function signInFor(
  { address, locale, t }: Visit,
  authorization: Authorization,
  form: URLSearchParams,
): Promise<Response> {
  const [company, username, password] = ['company', 'username', 'password'].map((name) => form.get(name) ?? '')
  const result = await signIn({ company, username, password }, address)
  if (typeof result === 'string') {
    const status = result === 'throttled' ? 429 : 400
    return pageResponse(locale, signInView(t, authorization, { company, username, problem: m[result], status }))
  }
  const { companyId, signInId } = result
  await unscopedDb().oAuthRequest.updateMany({ where: { id: authorization.request.id }, data: { companyId, signInId } })
  return showAgain(authorization)
}

export const showConsentRoute = browserRoute('GET', PATH, async (visit) => {
  const authorization = await findAuthorization(required(visit.query, 'request'), visit.request.headers)
  return pageResponse(visit.locale, await currentStep(visit, authorization))
})

export const postConsentRoute = browserRoute('POST', PATH, async (visit) => {
  const form = await readForm(visit.request)
  const authorization = await findAuthorization(required(form, 'request'), visit.request.headers)
  const person = await personAt(visit, authorization)
  // Read again: a double click's first post may have ended the sign-in since the request was read.
  const decided = { id: authorization.request.id, decision: { not: null } }
  if (await unscopedDb().oAuthRequest.count({ where: decided })) return repeatDecision(authorization)

  const wasShownTo = (memberId: string): boolean =>
    sameSecret(form.get('csrf') ?? '', formToken(authorization, memberId))
  const shownPerson = person && wasShownTo(person.caller.ownerId) ? person : undefined
  if (!shownPerson && !wasShownTo('')) refuse('invalid_request', 'The form is not the one that this browser was shown')

  const decision = form.get('decision')
  if (decision === 'deny') return deny(authorization)
  if (form.has('account')) return pageResponse(visit.locale, signInView(visit.t, authorization, {}))
  if (decision !== 'approve') return signInFor(visit, authorization, form)
  const mayApprove = shownPerson && !obstacleToConsent(authorization, shownPerson.caller)
  return mayApprove ? approve(authorization, shownPerson) : showAgain(authorization)
})
