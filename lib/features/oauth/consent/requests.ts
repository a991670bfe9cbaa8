// An authorization request belongs to the browser that first opened it, through a cookie of that request's own.
import { stringifySetCookie } from 'cookie'
import { publicUrl } from '@/lib/core/config'
import { isUniqueViolation, type Rows } from '@/lib/core/db'
import { unscopedDb } from '@/lib/core/db/unscoped'
import { cookiesOf } from '@/lib/core/http/reader'
import { derive, hashToken, randomHex, sameSecret } from '@/lib/core/secrets'
import { type Client, findClient } from '../protocol/clients'
import { refuse } from '../protocol/errors'

const REQUEST_SECONDS = 30 * 60

export type Link = Pick<Rows.OAuthRequest, 'clientId' | 'redirectUri' | 'state' | 'codeChallenge'>

export interface Authorization {
  readonly request: Rows.OAuthRequest
  readonly client: Client
  /** The cookie's value, which the database never sees. */
  readonly browserSecret: string
}

/** The request is another browser's, or this browser has finished with it. */
export class AlreadyHandled extends Error {
  constructor(readonly where: 'here' | 'elsewhere') {
    super('The authorization request was already handled')
  }
}

const cookieName = (requestId: string): string => `gatehouse.oauth.${requestId.slice(0, 12)}`

export const browserCookie = ({ request, browserSecret }: Authorization): string =>
  stringifySetCookie({
    name: cookieName(request.id),
    value: browserSecret,
    path: '/oauth',
    maxAge: REQUEST_SECONDS,
    httpOnly: true,
    sameSite: 'lax',
    secure: publicUrl().startsWith('https:'),
  })

/** Against forged posts, which may carry `Origin: null` as honest ones do. It also pins who was shown as consenting. */
export const formToken = ({ browserSecret }: Authorization, memberId: string): string =>
  derive('oauth-form', `${browserSecret} ${memberId}`).toString('hex')

function secretOfOwnBrowser(request: Rows.OAuthRequest, headers: Headers): string {
  const secret = cookiesOf(headers)[cookieName(request.id)] ?? ''
  if (!sameSecret(hashToken(secret), request.browserHash)) throw new AlreadyHandled('elsewhere')
  return secret
}

export async function findAuthorization(id: string, headers: Headers): Promise<Authorization> {
  const request = await unscopedDb().oAuthRequest.findFirst({ where: { id, expiresAt: { gt: new Date() } } })
  const client = request && (await findClient(request.clientId))
  if (!request || !client) refuse('invalid_request', 'The authorization request is unknown or has expired')
  return { request, client, browserSecret: secretOfOwnBrowser(request, headers) }
}

/** Opening a link again goes on with its request. Only the browser that decided it may start it over. */
export async function openAuthorization(link: Link, client: Client, headers: Headers): Promise<Authorization> {
  const requests = unscopedDb().oAuthRequest
  const id = hashToken(JSON.stringify([link.clientId, link.redirectUri, link.state, link.codeChallenge])).slice(0, 32)
  const earlier = await requests.findUnique({ where: { id } })
  if (earlier && earlier.expiresAt > new Date()) {
    const browserSecret = secretOfOwnBrowser(earlier, headers)
    if (!earlier.decision) return { request: earlier, client, browserSecret }
  }
  if (earlier) await requests.deleteMany({ where: { id, browserHash: earlier.browserHash } })

  const browserSecret = randomHex(24)
  const expiresAt = new Date(Date.now() + REQUEST_SECONDS * 1000)
  const request = await requests
    .create({ data: { ...link, id, browserHash: hashToken(browserSecret), expiresAt } })
    .catch((error: unknown) => {
      throw isUniqueViolation(error) ? new AlreadyHandled('elsewhere') : error
    })
  return { request, client, browserSecret }
}
