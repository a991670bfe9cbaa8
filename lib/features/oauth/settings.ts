import { z } from 'zod'
import { commaList, setting, wholeNumber } from '@/lib/core/setting'

export const authorizeRateLimit = setting(
  'GATEHOUSE_OAUTH_AUTHORIZE_RATE_LIMIT',
  wholeNumber.default(300),
  'Requests in 15 minutes from one address to `/oauth/authorize`, and as many to `/oauth/revoke`; 0 turns the limit off',
)

export const tokenRateLimit = setting(
  'GATEHOUSE_OAUTH_TOKEN_RATE_LIMIT',
  wholeNumber.default(600),
  'Requests in 15 minutes from one client at one address to `/oauth/token`; 0 turns the limit off',
)

export const tokenAddressRateLimit = setting(
  'GATEHOUSE_OAUTH_TOKEN_IP_RATE_LIMIT',
  wholeNumber.default(3000),
  'Requests in 15 minutes from one address to `/oauth/token`, whatever the client; 0 turns the limit off',
)

export const registerRateLimit = setting(
  'GATEHOUSE_OAUTH_REGISTER_RATE_LIMIT',
  wholeNumber.default(20),
  'Requests an hour from one address to `/oauth/register`; 0 turns the limit off',
)

export const appCallbacks = setting(
  'GATEHOUSE_OAUTH_APP_CALLBACKS',
  z.string().default('cursor://anysphere.cursor-mcp/oauth/callback').optional().pipe(commaList),
  'Exact callback addresses that clients may use besides https and loopback ones; `none` for no others',
)

export const advertiseIssuer = setting(
  'GATEHOUSE_OAUTH_ADVERTISE_ISS',
  z.stringbool().default(true),
  'Whether the metadata announces the `iss` parameter (RFC 9207). Some versions of Codex need `false`',
)

export const clientDocuments = setting(
  'GATEHOUSE_OAUTH_CLIENT_DOCUMENTS',
  z.stringbool().default(false),
  "Whether a `client_id` may be the https address of a metadata document. Needs a way out to the clients' sites",
)
