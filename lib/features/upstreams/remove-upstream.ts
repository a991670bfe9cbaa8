import { z } from 'zod'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { closeConnections } from './connections'

export const removeUpstream = defineOperation({
  name: 'upstreams.remove',
  permission: ['mcp.manage'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { name } = (await ctx.db.upstream.findUnique({ where: { id } })) ?? notFound()
    await ctx.changeRights({ action: 'upstreams.remove', target: name }, async (db) => {
      await db.upstream.deleteMany({ where: { id } })
      // Otherwise another server added under this name would start with its tools switched on.
      for (const key of await db.apiKey.findMany({ select: { id: true, switches: true } })) {
        const all = Object.entries(key.switches as Record<string, string>)
        const kept = all.filter(([tool]) => !tool.startsWith(`${name}__`))
        if (kept.length < all.length)
          await db.apiKey.update({ where: { id: key.id }, data: { switches: Object.fromEntries(kept) } })
      }
    })
    await closeConnections({ upstreamId: id })
    return { id }
  },
})
