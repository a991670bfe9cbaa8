import type { Caller } from '@/lib/gate/caller'
import type { Tool } from '@/lib/gate/tool'
import type { Message, Translate } from '@/lib/shared/i18n'
import { common } from '@/lib/shared/messages/common'
import { consentMessages as m } from '@/lib/shared/messages/oauth-consent'
import { signInMessages } from '@/lib/shared/messages/sign-in'
import { callbackHost, isLocalCallback } from '../callbacks'
import { type Html, html } from './html'
import type { Page } from './page'
import { type Authorization, formToken } from './requests'

const form = (authorization: Authorization, memberId: string, fields: Html): Html => html`
<form method="post" action="/oauth/consent">
<input type="hidden" name="request" value="${authorization.request.id}">
<input type="hidden" name="csrf" value="${formToken(authorization, memberId)}">
${fields}
</form>`

const denyButton = (label: string): Html =>
  html`<button type="submit" name="decision" value="deny" formnovalidate>${label}</button>`

export interface SignInState {
  readonly company?: string
  readonly username?: string
  readonly problem?: Message
  readonly status?: number
}

export function signInView(t: Translate, authorization: Authorization, state: SignInState): Page {
  const { client, request } = authorization
  const fields = html`
${state.problem && html`<p class="danger" role="alert">${t(state.problem)}</p>`}
<label>${t(signInMessages.company)}<input name="company" value="${state.company}" required maxlength="50" autocapitalize="none" autocomplete="organization"></label>
<label>${t(signInMessages.username)}<input name="username" value="${state.username}" required maxlength="100" autocapitalize="none" autocomplete="username"></label>
<label>${t(signInMessages.password)}<input name="password" type="password" required maxlength="200" autocomplete="current-password"></label>
<div class="buttons"><button type="submit" class="primary">${t(signInMessages.title)}</button>${denyButton(t(common.cancel))}</div>`
  const intro = t(m.signInIntro, { client: client.name, host: callbackHost(request.redirectUri) })
  return {
    title: t(m.signInTitle),
    body: html`<p class="quiet">${intro}</p>${form(authorization, '', fields)}<p class="quiet">${t(signInMessages.forgotten)}</p>`,
    status: state.status,
  }
}

function account(t: Translate, { member, company }: Caller): Html {
  const who = t(m.signedInAs, { name: member?.name ?? '', company: company.name })
  return html`<p class="quiet">${who} <button type="submit" name="account" value="other" class="link">${t(m.otherAccount)}</button></p>`
}

function whoIsAsking(t: Translate, { client, request }: Authorization): Html {
  const host = callbackHost(request.redirectUri)
  const destination = t(isLocalCallback(request.redirectUri) ? m.returnsToDevice : m.returnsToSite, { host })
  if (client.companyId) return html`<p>${t(m.registeredByAdmin)} ${destination}</p>`
  const publisher = client.staleAt ? t(m.publishedAt, { host: callbackHost(client.id) }) : ''
  return html`<p class="warning">${t(m.ownClaim)} ${publisher} <strong>${destination}</strong></p>`
}

function toolList(t: Translate, tools: readonly Tool[]): Html {
  if (tools.length === 0) return html`<p>${t(m.noTools)}</p>`
  const readsOnly = ({ effect }: Tool): number => Number(effect === 'read')
  const items = tools
    .toSorted((a, b) => readsOnly(a) - readsOnly(b))
    .map(
      ({ name, title, effect }) =>
        html`<li><span>${t(title)} <code>${name}</code></span>${effect !== 'read' && html`<span class="tag">${t(m[effect])}</span>`}</li>`,
    )
  return html`<h2 id="tools">${t(m.tools, { count: tools.length })}</h2><ul tabindex="0" aria-labelledby="tools">${items}</ul>`
}

export function consentView(t: Translate, authorization: Authorization, caller: Caller, tools: readonly Tool[]): Page {
  const fields = html`
<div class="buttons"><button type="submit" name="decision" value="approve" class="primary">${t(m.approve)}</button>${denyButton(t(m.deny))}</div>
${account(t, caller)}`
  return {
    title: t(m.consentTitle, { client: authorization.client.name }),
    body: html`${whoIsAsking(t, authorization)}${toolList(t, tools)}<p class="quiet">${t(m.afterwards)}</p>${form(authorization, caller.ownerId, fields)}`,
  }
}

export function blockedView(t: Translate, authorization: Authorization, caller: Caller, cause: Message): Page {
  const fields = html`<div class="buttons">${denyButton(t(m.backToClient))}</div>${account(t, caller)}`
  return {
    title: t(m.blockedTitle),
    body: html`<p class="danger" role="alert">${t(cause)}</p>${form(authorization, caller.ownerId, fields)}`,
    status: 403,
  }
}

export const invalidView = (t: Translate, detail: string): Page => ({
  title: t(m.invalidTitle),
  body: html`<p>${t(m.invalid)}</p><p class="quiet">${t(m.cookieHint)}</p><p><code lang="en">${detail}</code></p>`,
  status: 400,
})

export const handledView = (t: Translate, where: 'here' | 'elsewhere'): Page => ({
  title: t(m.handledTitle),
  body:
    where === 'here'
      ? html`<p>${t(m.handledHere)}</p>`
      : html`<p>${t(m.handledElsewhere)}</p><p class="quiet">${t(m.cookieHint)}</p>`,
  status: 400,
})

export const troubleView = (t: Translate, text: string, status: number): Page => ({
  title: t(m.troubleTitle),
  body: html`<p>${text}</p>`,
  status,
})
