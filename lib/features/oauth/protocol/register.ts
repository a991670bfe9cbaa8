import { unscopedDb } from '@/lib/core/db/unscoped'
import { unusedClientDeadline } from '../prune'
import { authMethods } from '../schema'
import { describeClient } from './client-metadata'
import { newClientCredentials } from './clients'
import { jsonEndpoint } from './endpoint'
import { refuse } from './errors'
import { limits } from './limits'
import { grantTypes, SCOPE } from './metadata'
import { jsonObject, readBody } from './parameters'

/** RFC 7591 §3. */
export const registerRoute = jsonEndpoint(
  'POST',
  '/oauth/register',
  async (request, { address }) => {
    await limits.register(address)
    const metadata = jsonObject(await readBody(request), 'invalid_client_metadata')
    const described = describeClient(metadata)
    // PKCE protects every client, so one that asks for no secret is not made to keep one.
    const authMethod =
      authMethods.find((method) => method === (metadata.token_endpoint_auth_method ?? 'none')) ??
      refuse('invalid_client_metadata', `token_endpoint_auth_method must be one of ${authMethods.join(', ')}`)
    const { secret, stored } = newClientCredentials(authMethod)
    const client = await unscopedDb().oAuthClient.create({
      data: { ...described, ...stored, pruneAt: unusedClientDeadline() },
    })
    return {
      client_id: client.id,
      client_id_issued_at: Math.floor(client.createdAt.getTime() / 1000),
      ...(secret && { client_secret: secret, client_secret_expires_at: 0 }),
      client_name: client.name,
      redirect_uris: client.redirectUris,
      token_endpoint_auth_method: authMethod,
      grant_types: grantTypes,
      response_types: ['code'],
      scope: SCOPE,
    }
  },
  201,
)
