import { type Locale, type Message, type MessageValues, translate } from './i18n'

/** Every code that a caller can see, with its HTTP status. A status of 500 or more is recorded as a system error. */
export const errorStatus = {
  invalid_input: 400,
  tool_error: 400,
  unauthorized: 401,
  forbidden: 403,
  origin_not_allowed: 403,
  company_suspended: 403,
  plan_not_supported: 403,
  mcp_not_authorized: 403,
  tool_unavailable: 403,
  approval_required: 403,
  quota_exceeded: 403,
  not_found: 404,
  method_not_allowed: 405,
  conflict: 409,
  not_configured: 409,
  payload_too_large: 413,
  rate_limited: 429,
  internal_error: 500,
  upstream_failed: 502,
  unavailable: 503,
  timeout: 504,
} as const

export type ErrorCode = keyof typeof errorStatus

/** A failure whose text is safe to show. Any other error is logged, and the caller gets a general message. */
export class AppError extends Error {
  override readonly name = 'AppError'

  constructor(
    readonly code: ErrorCode,
    readonly text: Message,
    readonly values?: MessageValues,
    options?: ErrorOptions,
  ) {
    super(translate('en', text, values), options)
  }

  in(locale: Locale): string {
    return translate(locale, this.text, this.values)
  }
}

// Next bundles its own copy of this class, so `instanceof AppError` would miss half of them.
export const isAppError = (error: unknown): error is AppError => error instanceof Error && error.name === 'AppError'

export function fail(code: ErrorCode, text: Message, values?: MessageValues): never {
  throw new AppError(code, text, values)
}
