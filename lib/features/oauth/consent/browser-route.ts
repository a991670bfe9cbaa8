import { publicUrl } from '@/lib/core/config'
import { readerLocale } from '@/lib/core/http/reader'
import type { Route, RouteContext } from '@/lib/gate/feature'
import { presentable } from '@/lib/gate/refusal'
import { errorStatus } from '@/lib/shared/errors'
import { type Locale, type Translate, translator } from '@/lib/shared/i18n'
import { gateMessages } from '@/lib/shared/messages/gate'
import { OAuthError } from '../protocol/errors'
import { browserHeaders, pageResponse } from './page'
import { AlreadyHandled, type Link } from './requests'
import { handledView, invalidView, troubleView } from './views'

export interface Visit extends RouteContext {
  readonly request: Request
  readonly query: URLSearchParams
  readonly locale: Locale
  readonly t: Translate
}

/** 303, so that a browser never posts the form on to the client (OAuth 2.1 §7.5.3). */
export const seeOther = (location: string): Response =>
  new Response(null, { status: 303, headers: { ...browserHeaders, location } })

/** RFC 6749 §4.1.2 and RFC 9207. The callback's own query stays exactly as it was registered. */
export function backToClient(
  { redirectUri, state }: Pick<Link, 'redirectUri' | 'state'>,
  answer: Record<string, string>,
): Response {
  const query = new URLSearchParams({ ...answer, ...(state !== null && { state }), iss: publicUrl() })
  return seeOther(`${redirectUri}${redirectUri.includes('?') ? '&' : '?'}${query}`)
}

function failurePage({ locale, t }: Visit, error: unknown): Response {
  if (error instanceof AlreadyHandled) return pageResponse(locale, handledView(t, error.where))
  if (error instanceof OAuthError) {
    if (error.code !== 'too_many_requests') return pageResponse(locale, invalidView(t, error.message))
    return pageResponse(locale, troubleView(t, t(gateMessages.addressRateLimited), error.status), error.headers)
  }
  const failure = presentable(error)
  return pageResponse(locale, troubleView(t, failure.in(locale), errorStatus[failure.code]))
}

/** An address that a person's browser opens: whatever goes wrong is a page in their language. */
export const browserRoute = (
  method: 'GET' | 'POST',
  path: string,
  answer: (visit: Visit) => Promise<Response>,
): Route => ({
  methods: [method],
  path,
  handle(request, context) {
    const locale = readerLocale(request.headers)
    const visit = { ...context, request, query: new URL(request.url).searchParams, locale, t: translator(locale) }
    return answer(visit).catch((error: unknown) => failurePage(visit, error))
  },
})
