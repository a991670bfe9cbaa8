import { LRUCache } from 'lru-cache'
import { sql } from '@/lib/core/db'
import { readRevisions } from '@/lib/core/revisions'
import { hashToken } from '@/lib/core/secrets'
import { singleton } from '@/lib/core/singleton'
import { fail } from '@/lib/shared/errors'
import { gateMessages as m } from '@/lib/shared/messages/gate'
import { admit, grantRefusal } from './admission'
import { type Caller, type CallerRef, describeCaller } from './caller'
import type { TokenIssuer } from './feature'
import { Refusal } from './refusal'
import { rightsAt } from './rights'

export interface Credential {
  readonly secret: string | undefined
  /** Every company code that the request gave. */
  readonly companyCodes: readonly string[]
  /** `key` for /mcp, where OAuth tokens count too, or `api`. */
  readonly source: 'key' | 'api'
}

const keyFormat = /^sk-[0-9a-f]{48}$/

/** Only whose key a hash once was. Whether it still is, and still works, comes from the company's rights. */
const keyOwners = singleton(
  'key-owners',
  () => new LRUCache<string, { id: string; companyId: string }>({ max: 50_000 }),
)

/** The caller with their rights as of now, not yet admitted. */
export async function lookUp(ref: CallerRef, address?: string): Promise<Caller> {
  const revisions = await readRevisions(ref.companyId)
  return describeCaller(ref, await rightsAt({ company: { id: ref.companyId }, revisions }), revisions, address)
}

export async function identifyRef(ref: CallerRef, tokens: TokenIssuer | undefined, address?: string): Promise<Caller> {
  const caller = await lookUp(ref, address)
  if (ref.source === 'oauth' && !(await tokens?.isLive(ref, caller))) throw grantRefusal(caller)
  admit(caller)
  return caller
}

async function findKey(hash: string): Promise<{ id: string; companyId: string } | undefined> {
  const [row] = await sql.all<{ id: string; companyId: string }>(
    'SELECT "id", "companyId" FROM "ApiKey" WHERE "hash" = ?',
    [hash],
  )
  if (row) keyOwners.set(hash, row)
  return row
}

async function identifyKey(secret: string, { companyCodes, source }: Credential, address?: string): Promise<Caller> {
  const hash = hashToken(secret)
  const owner = keyOwners.get(hash) ?? (keyFormat.test(secret) ? await findKey(hash) : undefined)
  if (!owner) fail('unauthorized', m.keyInvalid)
  const caller = await lookUp({ companyId: owner.companyId, source, keyId: owner.id }, address)
  const { locale, codeKey } = caller.company
  if (caller.key?.hash !== hash) fail('unauthorized', m.keyInvalid)
  const code = companyCodes[0]?.toLowerCase()
  if (!code) throw new Refusal('unauthorized', m.companyCodeMissing, locale)
  if (companyCodes.some((other) => other.toLowerCase() !== code)) {
    throw new Refusal('unauthorized', m.companyCodesDiffer, locale)
  }
  if (code !== codeKey) throw new Refusal('unauthorized', m.keyInvalid, locale)
  admit(caller)
  return caller
}

export async function identifyCredential(
  credential: Credential,
  tokens: TokenIssuer | undefined,
  address?: string,
): Promise<Caller> {
  const { secret, source, companyCodes } = credential
  if (!secret) fail('unauthorized', m.credentialMissing)
  if (source === 'api' || !secret.startsWith('lka_')) return identifyKey(secret, credential, address)
  const ref = (await tokens?.find(secret)) ?? fail('unauthorized', m.grantInvalid)
  const caller = await identifyRef(ref, tokens, address)
  // A token needs no company code, but an address that names another company is a mistake worth stopping.
  if (companyCodes.some((code) => code.toLowerCase() !== caller.company.codeKey)) throw grantRefusal(caller)
  return caller
}
