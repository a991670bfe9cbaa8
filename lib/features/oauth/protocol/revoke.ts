import { unscopedDb } from '@/lib/core/db/unscoped'
import { hashToken } from '@/lib/core/secrets'
import { endGrantBecause } from '../end-grants'
import { authenticateClient, clientClaim } from './clients'
import { jsonEndpoint } from './endpoint'
import { limits } from './limits'
import { readForm, required } from './parameters'
import { grantOfRefreshToken } from './rotate'

const grantOfAccessToken = (token: string) =>
  unscopedDb()
    .oAuthAccessToken.findUnique({ where: { hash: hashToken(token) } })
    .grant()

/** RFC 7009 §2. Either token ends the whole grant, and an unknown token gets the same reply as a known one. */
export const revokeRoute = jsonEndpoint('POST', '/oauth/revoke', async (request, { address }) => {
  await limits.revoke(address)
  const form = await readForm(request)
  const client = await authenticateClient(clientClaim(request, form))
  const token = required(form, 'token')
  const grant = (await grantOfRefreshToken(token)) ?? (await grantOfAccessToken(token))
  if (grant?.clientId === client.id) await endGrantBecause('clientRevoked', grant, address)
  return {}
})
