// What the gate asks on every request. Issuing a token raises no revision, so only a revocation costs anyone a read.
import { LRUCache } from 'lru-cache'
import { batching } from '@/lib/core/batch'
import { placeholders, sql } from '@/lib/core/db'
import { hashToken } from '@/lib/core/secrets'
import { singleton } from '@/lib/core/singleton'
import type { CallerRef } from '@/lib/gate/caller'
import type { TokenIssuer } from '@/lib/gate/feature'
import { noteUse } from './last-use'
import { isAccessToken } from './tokens'

export const GRANTS = 'grants'
const CACHED_TOKENS = 200_000
const LAST_USE_PRECISION_MS = 60_000

interface Holder {
  readonly ref: CallerRef
  readonly expiresAt: number
  /** The company's revision of its grants when the token was last seen in the database. */
  readonly seenAt: number
  /** When its use was last noted. */
  notedAt: number
}

type HolderRow = Record<'tokenHash' | 'companyId' | 'grantId' | 'memberId' | 'client' | 'expiresAt', string>

const readHolders = singleton('oauth-token-reads', () =>
  batching(async (hashes: string[]) => {
    const rows = await sql.all<HolderRow>(
      `SELECT t."hash" AS "tokenHash", t."companyId", t."grantId", t."expiresAt", g."memberId", g."clientName" AS "client"
       FROM "OAuthAccessToken" t JOIN "OAuthGrant" g ON g."id" = t."grantId" WHERE t."hash" IN (${placeholders(hashes)})`,
      hashes,
    )
    return new Map<string, Pick<Holder, 'ref' | 'expiresAt'>>(
      rows.map(({ expiresAt, ...ref }) => [
        ref.tokenHash,
        { ref: { source: 'oauth', ...ref }, expiresAt: new Date(expiresAt).getTime() },
      ]),
    )
  }),
)

/** Only ever peeked at: tokens expire in the order in which they came, so use is no reason to keep one. */
const holders = singleton('oauth-tokens', () => new LRUCache<string, Holder>({ max: CACHED_TOKENS }))

async function loadHolder(hash: string, seenAt = -1): Promise<Holder | undefined> {
  const found = (await readHolders(hash)).get(hash)
  const holder = found && { ...found, seenAt, notedAt: 0 }
  holders.set(hash, holder)
  return holder
}

const ifCurrent = (holder: Holder | undefined): Holder | undefined =>
  holder && holder.expiresAt > Date.now() ? holder : undefined

/** Work that goes on later follows its grant. That is rare enough to read every time. */
async function grantExists({ companyId, grantId = '' }: CallerRef): Promise<boolean> {
  const found = await sql.all('SELECT 1 FROM "OAuthGrant" WHERE "companyId" = ? AND "id" = ? AND "expiresAt" > ?', [
    companyId,
    grantId,
    new Date(),
  ])
  return found.length > 0
}

export const accessTokens: TokenIssuer = {
  async find(token) {
    const hash = hashToken(token)
    const holder = holders.peek(hash) ?? (isAccessToken(token) ? await loadHolder(hash) : undefined)
    return ifCurrent(holder)?.ref
  },

  async isLive(ref, { revisions }) {
    if (!ref.tokenHash) return grantExists(ref)
    const revision = revisions[GRANTS] ?? 0
    const cached = holders.peek(ref.tokenHash)
    // `find` judged a cached token's expiry as its request arrived, and a call that waits for approval may outlast it.
    const holder = cached && cached.seenAt >= revision ? cached : ifCurrent(await loadHolder(ref.tokenHash, revision))
    if (holder && Date.now() - holder.notedAt > LAST_USE_PRECISION_MS) {
      holder.notedAt = Date.now()
      noteUse(ref.grantId ?? '')
    }
    return holder !== undefined
  },
}
