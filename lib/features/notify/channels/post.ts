import { isOutboundError, type OutboundError, type OutboundResponse } from '@/lib/core/outbound'
import { type Message, type MessageValues, msg, translate } from '@/lib/shared/i18n'
import { channelMessages } from '@/lib/shared/messages/notify-channels'
import type { Destination, Line, Outcome, Setback } from './channel'

const SEND_TIMEOUT_MS = 20_000
const MAX_ANSWER_BYTES = 1024 * 1024
const BLOCKING_STATUSES = new Set([401, 403, 404, 410])

/** A reason is stored in both languages, since its readers may use either. */
export const inBothLanguages = (message: Message, values?: MessageValues): Message =>
  msg(translate('en', message, values), translate('zh-CN', message, values))

export function setbackFrom(error: OutboundError): Setback {
  const reason = inBothLanguages(error.text, error.values)
  if (error.maybeSent) return { status: 'unknown', reason }
  return { status: error.reason === 'unreachable' || error.reason === 'connect_timeout' ? 'retry' : 'failed', reason }
}

/** A 5xx may come from a gateway after the message was passed on, so it is unknown. */
export function judgeStatus({ status, headers }: OutboundResponse<unknown>): Outcome {
  if (status < 300) return { status: 'sent' }
  const reason = inBothLanguages(channelMessages.httpStatus, { status })
  if (status === 429)
    return { status: 'retry', reason, retryAfterMs: Number(headers['retry-after']) * 1000 || undefined }
  if (status >= 500) return { status: 'unknown', reason }
  return { status: BLOCKING_STATUSES.has(status) ? 'blocked' : 'failed', reason }
}

export function readJson(response: OutboundResponse<Buffer>): Record<string, unknown> {
  try {
    return { ...JSON.parse(response.body.toString()) }
  } catch {
    return {}
  }
}

/** Some servers quote the request in their error text. */
function withoutSecrets(text: string, { url, secret }: Destination): string {
  const { pathname, searchParams, password } = new URL(url)
  const secrets = [secret, password, pathname.split('/').at(-1), ...searchParams.values()]
  return secrets.reduce<string>(
    (rest, value) => (value && value.length > 5 ? rest.replaceAll(value, '***') : rest),
    text,
  )
}

export interface ErrorCodes {
  /** The answer's fields that hold the code and its explanation. */
  fields: [code: string, detail: string]
  /** 0 is sent, and any code that is not listed has failed. */
  meanings: Record<number, Setback['status']>
}

/** Chat services report most errors inside an HTTP 200. */
export const judgeCode =
  ({ fields, meanings }: ErrorCodes) =>
  (response: OutboundResponse<Buffer>, destination: Destination): Outcome => {
    const { [fields[0]]: code, [fields[1]]: detail } = readJson(response)
    const byStatus = judgeStatus(response)
    if (typeof code !== 'number' || code === 0) {
      return code === 0 || byStatus.status !== 'sent'
        ? byStatus
        : { status: 'unknown', reason: channelMessages.unreadable }
    }
    const reason = inBothLanguages(channelMessages.errorCode, {
      code: String(code),
      detail: withoutSecrets(String(detail ?? ''), destination).slice(0, 200),
    })
    return { ...byStatus, status: meanings[code] ?? (byStatus.status === 'sent' ? 'failed' : byStatus.status), reason }
  }

export async function postJson(
  { http, destination }: Line,
  request: { url?: URL; body: string; headers?: Record<string, string> },
  judge: (response: OutboundResponse<Buffer>, destination: Destination) => Outcome,
): Promise<Outcome> {
  try {
    const response = await http.request(request.url ?? destination.url, {
      method: 'POST',
      headers: { 'content-type': 'application/json; charset=utf-8', ...request.headers },
      body: request.body,
      timeoutMs: SEND_TIMEOUT_MS,
      maxBytes: MAX_ANSWER_BYTES,
    })
    return judge(response, destination)
  } catch (error) {
    if (isOutboundError(error)) return setbackFrom(error)
    throw error
  }
}
