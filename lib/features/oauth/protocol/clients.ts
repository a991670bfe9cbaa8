import { unescape as percentDecode } from 'node:querystring'
import type { Rows } from '@/lib/core/db'
import { unscopedDb } from '@/lib/core/db/unscoped'
import { hashToken, randomHex, sameSecret } from '@/lib/core/secrets'
import { newId } from '@/lib/shared/ids'
import type { AuthMethod } from '../schema'
import { refuse } from './errors'
import { optional } from './parameters'

export type Client = Rows.OAuthClient

export interface ClientClaim {
  readonly id: string
  readonly secret: string | undefined
}

export function newClientCredentials(authMethod: AuthMethod): {
  secret: string | undefined
  stored: Pick<Client, 'id' | 'authMethod' | 'secretHash'>
} {
  const secret = authMethod === 'none' ? undefined : randomHex(32)
  return { secret, stored: { id: newId('client'), authMethod, secretHash: secret ? hashToken(secret) : null } }
}

export const findClient = (id: string): Promise<Client | null> => unscopedDb().oAuthClient.findUnique({ where: { id } })

const refuseClient = (description: string): never =>
  refuse('invalid_client', description, { 'www-authenticate': 'Basic realm="Gatehouse"' })

/** From the header or from the form, whichever the client registered: clients mix the two up (RFC 6749 §2.3.1). */
export function clientClaim({ headers }: Request, form: URLSearchParams): ClientClaim {
  const basic = /^Basic +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1] ?? ''
  const [, user = '', password = ''] = /^([^:]*):(.*)$/.exec(Buffer.from(basic, 'base64').toString()) ?? []
  const formId = optional(form, 'client_id')
  const id = percentDecode(user) || formId
  if (!id || id.includes('\0')) return refuseClient('client_id is required')
  if (formId && formId !== id) refuseClient('The header and the form name different clients')
  return { id, secret: percentDecode(password) || optional(form, 'client_secret') }
}

export async function authenticateClient({ id, secret = '' }: ClientClaim): Promise<Client> {
  const client = (await findClient(id)) ?? refuseClient('This client is not registered')
  if (client.secretHash && !sameSecret(hashToken(secret), client.secretHash)) {
    refuseClient('The client secret is missing or wrong')
  }
  return client
}
