import { z } from 'zod'
import { firstFailedCheck } from '@/lib/gate/admission'
import { describeCaller } from '@/lib/gate/caller'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { gateMessages } from '@/lib/shared/messages/gate'
import { oauthMessages as m } from '@/lib/shared/messages/oauth'
import { pauseCauses } from '@/lib/shared/messages/oauth-consent'
import { idSchema } from '@/lib/shared/schema'
import { mcpUrl } from './protocol/parameters'

/** What /mcp would decide now for a member's token; without a member, for the company and its key alone. */
export function standingOf(ctx: Context, memberId?: string) {
  const ref = { source: 'oauth', companyId: ctx.company.id, memberId } as const
  const caller = describeCaller(ref, ctx.caller.rights, ctx.revisions)
  const failed = firstFailedCheck(caller)
  return { caller, paused: failed ? ctx.t(pauseCauses[failed.name]) : null }
}

async function describeAccess(ctx: Context, memberId?: string) {
  const { caller, paused } = standingOf(ctx, memberId)
  const tools = paused ? [] : await ctx.gate.usableTools(caller)
  return { mcpUrl: mcpUrl(), paused, tools: tools.map(({ name, title }) => ({ name, title: ctx.t(title) })) }
}

export const getOAuth = defineOperation({
  name: 'oauth.get',
  permission: ['mcp.manage'],
  effect: 'read',
  input: z.object({}),
  run: async (ctx) => ({
    enabled: ctx.company.oauthEnabled,
    keyId: ctx.company.oauthKeyId,
    ...(await describeAccess(ctx)),
  }),
})

export const getOwnAccess = defineOperation({
  name: 'oauth.ownAccess',
  permission: 'member',
  effect: 'read',
  input: z.object({}),
  run: (ctx) => describeAccess(ctx, ctx.caller.ownerId),
})

function usableKey(ctx: Context, id: string | null): { id: string; name: string } {
  const key = ctx.caller.rights.keys.get(id ?? fail('invalid_input', m.keyNeeded)) ?? notFound()
  if (key.memberId) fail('invalid_input', m.keyIsPersonal)
  if (key.revokedAt) fail('conflict', gateMessages.keyRevoked)
  if (key.expiresAt && key.expiresAt <= new Date()) fail('conflict', gateMessages.keyExpired)
  return key.mcpAccess ? key : fail('conflict', gateMessages.keyWithoutMcp)
}

/** Grants outlive both changes: switching off pauses them, and another key only changes their tools. */
export const configureOAuth = defineOperation({
  name: 'oauth.configure',
  permission: ['mcp.manage'],
  effect: 'write',
  input: z.object({ enabled: z.boolean(), keyId: idSchema.optional() }),
  async run(ctx, { enabled, keyId }) {
    const key = enabled || keyId ? usableKey(ctx, keyId ?? ctx.company.oauthKeyId) : undefined
    await ctx.changeRights({ action: 'oauth.configure', target: key?.name, detail: { enabled } }, (db) =>
      db.company.updateMany({ data: { oauthEnabled: enabled, oauthKeyId: key?.id } }),
    )
    return { enabled, keyId: key?.id ?? ctx.company.oauthKeyId }
  },
})
