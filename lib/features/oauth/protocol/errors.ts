const statuses = {
  invalid_request: 400,
  invalid_client: 401,
  invalid_grant: 400,
  invalid_target: 400,
  invalid_redirect_uri: 400,
  invalid_client_metadata: 400,
  unsupported_grant_type: 400,
  unsupported_response_type: 400,
  temporarily_unavailable: 400,
  too_many_requests: 429,
} as const

/** Its description is for a client's developer, and RFC 6749 §5.2 limits it to ASCII without quotes. */
export class OAuthError extends Error {
  constructor(
    readonly code: keyof typeof statuses,
    description: string,
    readonly headers: Record<string, string> = {},
    readonly status: number = statuses[code],
  ) {
    super(description)
  }
}

export function refuse(code: OAuthError['code'], description: string, headers?: Record<string, string>): never {
  throw new OAuthError(code, description, headers)
}
