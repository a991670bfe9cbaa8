import { isRegisteredCallback } from '../callbacks'
import { resolveClient } from '../protocol/client-document'
import type { Client } from '../protocol/clients'
import { OAuthError, refuse } from '../protocol/errors'
import { limits } from '../protocol/limits'
import { checkResource, optional, required } from '../protocol/parameters'
import { backToClient, browserRoute } from './browser-route'
import { pageResponse } from './page'
import { browserCookie, openAuthorization } from './requests'
import { currentStep } from './steps'

/** RFC 6749 §3.1.2.3. Nothing is ever sent to any other address, not even an error (§4.1.2.1). */
function registeredCallback(client: Client, query: URLSearchParams): string {
  const registered = client.redirectUris as string[]
  const callback = optional(query, 'redirect_uri') ?? (registered.length === 1 ? registered[0] : undefined)
  if (callback && isRegisteredCallback(registered, callback)) return callback
  refuse('invalid_request', 'redirect_uri is not one that this client registered')
}

function checkResponseType(query: URLSearchParams): void {
  if (required(query, 'response_type') !== 'code') refuse('unsupported_response_type', 'response_type must be code')
}

/** RFC 7636 §4.4.1. A missing method means `plain`. */
function challengeOf(query: URLSearchParams): string {
  const challenge = required(query, 'code_challenge')
  if (optional(query, 'code_challenge_method') !== 'S256')
    refuse('invalid_request', 'code_challenge_method must be S256')
  return /^[\w-]{43}$/.test(challenge)
    ? challenge
    : refuse('invalid_request', 'code_challenge must be a SHA-256 hash in base64url without padding')
}

/** RFC 6749 §4.1.1. Scopes and parameters that we do not know are ignored (§3.1). */
export const authorizeRoute = browserRoute('GET', '/oauth/authorize', async (visit) => {
  const { query } = visit
  await limits.authorize(visit.address)
  const client = await resolveClient(required(query, 'client_id'))
  const callback = { redirectUri: registeredCallback(client, query), state: optional(query, 'state') ?? null }

  let codeChallenge: string
  try {
    checkResponseType(query)
    codeChallenge = challengeOf(query)
    checkResource(query)
  } catch (error) {
    if (!(error instanceof OAuthError)) throw error
    return backToClient(callback, { error: error.code, error_description: error.message })
  }

  const link = { ...callback, clientId: client.id, codeChallenge }
  const authorization = await openAuthorization(link, client, visit.request.headers)
  const page = await currentStep(visit, authorization)
  return pageResponse(visit.locale, page, { 'set-cookie': browserCookie(authorization) })
})
