// What a client says about itself (RFC 7591 §2), in a registration or in its metadata document.
import { callbackHost, isAllowedCallback } from '../callbacks'
import { MAX_CALLBACKS } from '../schema'
import { refuse } from './errors'
import { grantTypes } from './metadata'

type Metadata = Record<string, unknown>

function listIn(metadata: Metadata, field: string): unknown[] | undefined {
  const value = metadata[field] ?? undefined
  if (value === undefined || Array.isArray(value)) return value
  refuse('invalid_client_metadata', `${field} must be an array`)
}

/** Clients list a callback for every platform that they run on, so only having none that is allowed is an error. */
function allowedCallbacks(metadata: Metadata): [string, ...string[]] {
  const given = new Set(listIn(metadata, 'redirect_uris'))
  const [first, ...rest] = [...given].filter((one): one is string => typeof one === 'string' && isAllowedCallback(one))
  if (!first) refuse('invalid_redirect_uri', 'redirect_uris needs an https or loopback address without a fragment')
  if (rest.length >= MAX_CALLBACKS) refuse('invalid_redirect_uri', `redirect_uris takes at most ${MAX_CALLBACKS}`)
  return [first, ...rest]
}

/** Other flows may be listed as well: the reply narrows the list (RFC 7591 §3.2.1). */
function checkFlow(metadata: Metadata): void {
  if (listIn(metadata, 'grant_types')?.includes('authorization_code') === false) {
    refuse('invalid_client_metadata', `The only grant types here are ${grantTypes.join(' and ')}`)
  }
  if (listIn(metadata, 'response_types')?.includes('code') === false) {
    refuse('invalid_client_metadata', 'The only response type here is code')
  }
}

/** One short line, without the invisible characters that could make it read as something else. */
function displayName(claimed: unknown): string {
  if (typeof claimed !== 'string') return ''
  const visible = claimed.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
  return [...visible.trim()].slice(0, 100).join('')
}

export function describeClient(metadata: Metadata): { name: string; redirectUris: string[] } {
  const redirectUris = allowedCallbacks(metadata)
  checkFlow(metadata)
  return { name: displayName(metadata.client_name) || callbackHost(redirectUris[0]), redirectUris }
}
