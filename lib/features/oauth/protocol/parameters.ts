import { publicUrl } from '@/lib/core/config'
import { parseJson, readText } from '@/lib/core/http/body'
import { isAppError } from '@/lib/shared/errors'
import { OAuthError, refuse } from './errors'

const MAX_BODY_BYTES = 64 * 1024

export async function readBody(request: Request): Promise<string> {
  return readText(request, MAX_BODY_BYTES).catch((error: unknown) => {
    throw isAppError(error) ? new OAuthError('invalid_request', 'The request body is over 64 KB', {}, 413) : error
  })
}

export function jsonObject(text: string, code: OAuthError['code']): Record<string, unknown> {
  try {
    const value = parseJson(text)
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Record<string, unknown>
  } catch {}
  refuse(code, 'Send a JSON object')
}

/** A form, as the RFCs have it, or the JSON that some clients send instead. */
export async function readForm(request: Request): Promise<URLSearchParams> {
  const text = await readBody(request)
  if (!request.headers.get('content-type')?.includes('json')) return new URLSearchParams(text)
  const fields = Object.entries(jsonObject(text, 'invalid_request'))
  return new URLSearchParams(fields.filter((field): field is [string, string] => typeof field[1] === 'string'))
}

/** An empty value counts as absent, and a parameter may not come twice (RFC 6749 §3.1). */
export function optional(parameters: URLSearchParams, name: string): string | undefined {
  const [value, second] = new Set(parameters.getAll(name))
  if (second !== undefined) refuse('invalid_request', `${name} was given more than once`)
  if (value?.includes('\0')) refuse('invalid_request', `${name} holds a NUL character`)
  return value || undefined
}

export const required = (parameters: URLSearchParams, name: string): string =>
  optional(parameters, name) ?? refuse('invalid_request', `${name} is required`)

export const mcpUrl = (): string => `${publicUrl()}/mcp`

/** Tokens are for our /mcp alone (RFC 8707 §2). Clients send the address as it was typed, company code and all. */
export function checkResource(parameters: URLSearchParams): void {
  for (const resource of parameters.getAll('resource').filter(Boolean)) {
    const url = URL.parse(resource)
    if (!url || url.hash || url.origin + url.pathname.replace(/\/$/, '') !== mcpUrl()) {
      refuse('invalid_target', `The only resource here is ${mcpUrl()}`)
    }
  }
}
