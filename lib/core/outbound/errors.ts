import { AppError, type ErrorCode, isAppError } from '@/lib/shared/errors'
import type { MessageValues } from '@/lib/shared/i18n'
import { outboundMessages } from '@/lib/shared/messages/outbound'

export type OutboundReason = keyof typeof outboundMessages

/** `maybeSent` is false only when the other side cannot have seen the request, so that repeating it is safe. */
const reasons: Record<OutboundReason, { code: ErrorCode; maybeSent: boolean }> = {
  invalid_url: { code: 'invalid_input', maybeSent: false },
  invalid_request: { code: 'invalid_input', maybeSent: false },
  refused: { code: 'forbidden', maybeSent: false },
  unreachable: { code: 'upstream_failed', maybeSent: false },
  connect_timeout: { code: 'timeout', maybeSent: false },
  timeout: { code: 'timeout', maybeSent: true },
  interrupted: { code: 'upstream_failed', maybeSent: true },
  too_large: { code: 'payload_too_large', maybeSent: true },
  too_many_redirects: { code: 'upstream_failed', maybeSent: true },
}

export class OutboundError extends AppError {
  readonly maybeSent: boolean

  constructor(
    readonly reason: OutboundReason,
    values?: MessageValues,
  ) {
    super(reasons[reason].code, outboundMessages[reason], values)
    this.maybeSent = reasons[reason].maybeSent
  }
}

export const isOutboundError = (error: unknown): error is OutboundError => isAppError(error) && 'maybeSent' in error

/** SDKs wrap what their `fetch` throws; this digs our error out again. */
export function findOutboundError(error: unknown): OutboundError | undefined {
  for (let depth = 0, cause = error; depth < 8 && cause instanceof Error; depth++, cause = cause.cause) {
    if (isOutboundError(cause)) return cause
  }
  return undefined
}

export function describeFailure(error: Error, host: string, started: boolean): OutboundError {
  if (isOutboundError(error)) return error
  const detail = (error as NodeJS.ErrnoException).code ?? error.name
  if (started) return new OutboundError('interrupted', { host, detail })
  return new OutboundError(detail === 'UND_ERR_INVALID_ARG' ? 'invalid_request' : 'unreachable', { host, detail })
}
