import { hashToken } from '@/lib/core/secrets'
import { ACCESS_MS, type TokenPair } from '../tokens'
import { authenticateClient, clientClaim } from './clients'
import { jsonEndpoint } from './endpoint'
import { refuse } from './errors'
import { limits } from './limits'
import { grantTypes, SCOPE } from './metadata'
import { checkResource, readForm, required } from './parameters'
import { redeemCode } from './redeem-code'
import { rotate } from './rotate'

/** RFC 6749 §5.1. Whatever scope was asked for, there is only one. */
const tokenReply = ({ accessToken, refreshToken }: TokenPair) => ({
  access_token: accessToken,
  token_type: 'Bearer',
  expires_in: ACCESS_MS / 1000,
  refresh_token: refreshToken,
  scope: SCOPE,
})

export const tokenRoute = jsonEndpoint('POST', '/oauth/token', async (request, { address }) => {
  await limits.tokenByAddress(address)
  const form = await readForm(request)
  // Only now: a request that holds its body back must not join a rotation that has long ended.
  const arrivedAt = Date.now()
  const grantType = required(form, 'grant_type')
  if (!grantTypes.includes(grantType)) refuse('unsupported_grant_type', `Use ${grantTypes.join(' or ')}`)
  const claim = clientClaim(request, form)
  await limits.tokenByClient(address, hashToken(claim.id))
  const client = await authenticateClient(claim)
  checkResource(form)
  return tokenReply(
    grantType === 'authorization_code'
      ? await redeemCode(client, form, address)
      : await rotate(client, required(form, 'refresh_token'), { arrivedAt, address }),
  )
})
