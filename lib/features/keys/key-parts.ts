import { DbNull } from '@/lib/core/db'
import { hashToken, randomHex } from '@/lib/core/secrets'
import { type Caller, describeCaller } from '@/lib/gate/caller'
import type { Context } from '@/lib/gate/context'
import { notFound } from '@/lib/gate/operation'
import type { Key } from '@/lib/gate/rights'
import { fail } from '@/lib/shared/errors'
import { keyErrors } from '@/lib/shared/messages/key-errors'
import type { KeySettings } from './schema'

export function newSecret(): { key: string; stored: { hash: string; hint: string } } {
  const key = `sk-${randomHex(24)}`
  return { key, stored: { hash: hashToken(key), hint: key.slice(-4) } }
}

export const findKey = (ctx: Context, id: string): Key => ctx.caller.rights.keys.get(id) ?? notFound()

export function findLiveKey(ctx: Context, id: string): Key {
  const key = findKey(ctx, id)
  return key.revokedAt ? fail('conflict', keyErrors.revoked) : key
}

/** The caller that a request to /mcp with this key would be, admitted or not. */
export const callerWithKey = (ctx: Context, keyId: string): Caller =>
  describeCaller(
    { companyId: ctx.company.id, source: 'key', keyId: findKey(ctx, keyId).id },
    ctx.caller.rights,
    ctx.revisions,
  )

export const mayIssueTo = (ctx: Context, memberId: string): boolean =>
  memberId === ctx.caller.member?.id || ctx.can('audit')

export function checkMayIssueTo(ctx: Context, memberId: string | null | undefined): void {
  if (memberId && !mayIssueTo(ctx, memberId)) fail('forbidden', keyErrors.othersKey)
}

export async function checkToolNames(ctx: Context, switches: KeySettings['switches'] = {}): Promise<void> {
  const known = (await ctx.gate.catalogue(ctx)).listed.map((tool) => tool.name)
  const name = Object.keys(switches).find((one) => !known.includes(one))
  if (name !== undefined) fail('invalid_input', keyErrors.unknownTool, { name, known: known.slice(0, 50).join(', ') })
}

export const storedCategories = (ids: KeySettings['categoryIds']): string[] | typeof DbNull | undefined =>
  ids === null ? DbNull : ids

/** A key as the console shows it: never its hash. */
export function describeKey(ctx: Context, { hash: _, companyId: __, ...key }: Key) {
  const expired = key.expiresAt !== null && key.expiresAt.getTime() <= Date.now()
  return {
    ...key,
    capabilities: [...key.capabilities],
    switches: Object.fromEntries(key.switches),
    memberName: ctx.caller.rights.members.get(key.memberId ?? '')?.name ?? null,
    isOAuthKey: ctx.company.oauthKeyId === key.id,
    state: key.revokedAt ? ('revoked' as const) : expired ? ('expired' as const) : ('active' as const),
  }
}
