import { z } from 'zod'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { endGrants } from './end-grants'

/** Members end their own grants, and those who manage MCP anyone's. */
export const revokeGrant = defineOperation({
  name: 'oauth.revokeGrant',
  permission: 'member',
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const memberId = ctx.can('mcp.manage') ? undefined : ctx.caller.ownerId
    const grant = (await ctx.db.oAuthGrant.findFirst({ where: { id, memberId } })) ?? notFound()
    const target = `${ctx.caller.rights.members.get(grant.memberId)?.name} · ${grant.clientName}`
    await ctx.change({ action: 'oauth.revokeGrant', target }, async (db) => {
      if ((await endGrants(db, ctx.company.id, { id })) === 0) notFound()
    })
    return { id }
  },
})
