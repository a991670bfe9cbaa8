import { isDatabaseDown } from '@/lib/core/db'
import { log } from '@/lib/core/log'
import { AppError, type ErrorCode, isAppError } from '@/lib/shared/errors'
import type { Locale, Message, MessageValues } from '@/lib/shared/i18n'
import { gateMessages } from '@/lib/shared/messages/gate'

/** A request turned away before any tool, once its company, and so its language, is known. */
export class Refusal extends AppError {
  constructor(
    code: ErrorCode,
    text: Message,
    readonly locale: Locale,
    values?: MessageValues,
    readonly retryAfterSeconds?: number,
  ) {
    super(code, text, values)
  }
}

/** What a caller may be told of an error. Anything unforeseen goes to the log instead. */
export function presentable(error: unknown, requestId?: string): AppError {
  if (isAppError(error)) return error
  log.error({ err: error, requestId }, 'A request failed')
  if (isDatabaseDown(error)) return new AppError('unavailable', gateMessages.databaseDown)
  return new AppError('internal_error', gateMessages.unexpected)
}
