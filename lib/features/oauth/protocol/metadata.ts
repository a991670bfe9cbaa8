import { publicUrl } from '@/lib/core/config'
import type { Route } from '@/lib/gate/feature'
import { authMethods } from '../schema'
import { advertiseIssuer, clientDocuments } from '../settings'
import { jsonEndpoint } from './endpoint'
import { mcpUrl } from './parameters'

export const SCOPE = 'mcp'
export const grantTypes = ['authorization_code', 'refresh_token']

/** RFC 9728 §2. */
const protectedResource = () => ({
  resource: mcpUrl(),
  resource_name: 'Gatehouse',
  authorization_servers: [publicUrl()],
  scopes_supported: [SCOPE],
  bearer_methods_supported: ['header'],
})

/** RFC 8414 §2. */
const authorizationServer = () => ({
  issuer: publicUrl(),
  authorization_endpoint: `${publicUrl()}/oauth/authorize`,
  token_endpoint: `${publicUrl()}/oauth/token`,
  registration_endpoint: `${publicUrl()}/oauth/register`,
  revocation_endpoint: `${publicUrl()}/oauth/revoke`,
  scopes_supported: [SCOPE],
  response_types_supported: ['code'],
  response_modes_supported: ['query'],
  grant_types_supported: grantTypes,
  code_challenge_methods_supported: ['S256'],
  token_endpoint_auth_methods_supported: authMethods,
  revocation_endpoint_auth_methods_supported: authMethods,
  authorization_response_iss_parameter_supported: advertiseIssuer() || undefined,
  client_id_metadata_document_supported: clientDocuments() || undefined,
})

export const metadataRoutes: Route[] = [
  jsonEndpoint('GET', '/.well-known/oauth-protected-resource', protectedResource),
  jsonEndpoint('GET', '/.well-known/oauth-protected-resource/mcp', protectedResource),
  jsonEndpoint('GET', '/.well-known/oauth-authorization-server', authorizationServer),
]
