import { publicUrl } from '@/lib/core/config'
import { attachmentResponse } from '@/lib/core/http/attachment'
import { MEGABYTE, parseJson, readText } from '@/lib/core/http/body'
import { readerLocale } from '@/lib/core/http/reader'
import { signedInMember } from '@/lib/features/sign-in'
import { isDownload } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import type { Locale } from '@/lib/shared/i18n'
import { gateMessages as m } from '@/lib/shared/messages/gate'
import { type Exchange, json, type Reply } from '@/lib/transports/http/exchange'
import { refusalReply } from '@/lib/transports/http/refusal'

const MAX_INPUT_BYTES = 4 * MEGABYTE

/** Browsers name the page's origin on every POST, so a form or script on another site cannot use the cookie. */
function isOwnPage({ headers }: Request): boolean {
  const origin = headers.get('origin') ?? ''
  return origin === publicUrl() || URL.parse(origin)?.host === headers.get('host')
}

async function run({ gate, request, path, query, address, requestId }: Exchange, locale: Locale): Promise<unknown> {
  const name = path.slice('/api/console/'.length)
  const operation = gate.operations.get(name) ?? fail('not_found', m.noSuchAddress)
  const methods = operation.effect === 'read' ? ['GET', 'POST'] : ['POST']
  if (!methods.includes(request.method)) fail('method_not_allowed', m.methodNotAllowed, { methods: methods.join(', ') })
  if (request.method === 'POST' && !isOwnPage(request)) fail('origin_not_allowed', m.originNotAllowed)

  const takesFile = 'upload' in operation
  const readInput = async (): Promise<unknown> =>
    parseJson(
      takesFile || request.method === 'GET' ? (query.get('input') ?? '') : await readText(request, MAX_INPUT_BYTES),
    )
  if (operation.permission === 'public')
    return gate.runPublicOperation(operation, await readInput(), { locale, address })

  const ref = (await signedInMember(request.headers)) ?? fail('unauthorized', m.signInRequired)
  const caller = await gate.identify(ref, address)
  const upload = takesFile ? request.body?.values({ preventCancel: true }) : undefined
  return gate.runOperation(caller, name, await readInput(), { locale, requestId, upload })
}

export async function handleConsole(exchange: Exchange): Promise<Reply | Response> {
  const locale = readerLocale(exchange.request.headers)
  try {
    const output = await run(exchange, locale)
    return isDownload(output) ? attachmentResponse(output) : json(200, { success: true, data: output ?? null })
  } catch (error) {
    return refusalReply(exchange, error, { envelope: { success: false }, locale })
  }
}
