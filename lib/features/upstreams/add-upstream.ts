import { z } from 'zod'
import type { Db } from '@/lib/core/db'
import { defineOperation } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { upstreamMessages as m } from '@/lib/shared/messages/upstreams'
import { idSchema } from '@/lib/shared/schema'
import { storeOffer } from './catalogue'
import { MAX_UPSTREAMS } from './limits'
import { targetSchema, upstreamNameSchema } from './schema'
import { checkRoles, tryTarget } from './stored-target'

async function checkRoomFor(db: Db, name: string): Promise<void> {
  const others = await db.upstream.findMany({ select: { name: true } })
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) fail('conflict', m.nameTaken, { name })
  if (others.length >= MAX_UPSTREAMS) fail('quota_exceeded', m.tooManyUpstreams, { limit: MAX_UPSTREAMS })
}

export const addUpstream = defineOperation({
  name: 'upstreams.add',
  permission: ['mcp.manage'],
  effect: 'external',
  input: z.object({ name: upstreamNameSchema, target: targetSchema, roleIds: z.array(idSchema).max(500).default([]) }),
  async run(ctx, { name, target, roleIds }) {
    await checkRoles(ctx, roleIds)
    await checkRoomFor(ctx.db, name)
    const id = newId('up')
    const { stored, offer } = await tryTarget(ctx, { id, name }, target)
    const change = {
      action: 'upstreams.add',
      target: name,
      detail: { kind: stored.kind, address: stored.address, roleIds },
    }
    const { added } = await ctx.changeRights(change, async (db) => {
      await checkRoomFor(db, name)
      const health = { checkedAt: new Date(), latencyMs: offer.latencyMs }
      return storeOffer(
        db,
        await db.upstream.create({ data: { id, companyId: ctx.company.id, name, roleIds, ...stored, ...health } }),
        offer,
      )
    })
    return { id, tools: added }
  },
})
