import { z } from 'zod'
import { hashToken } from '@/lib/core/secrets'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { upstreamMessages as m } from '@/lib/shared/messages/upstreams'
import { idSchema } from '@/lib/shared/schema'

export const acceptChange = defineOperation({
  name: 'upstreams.accept',
  permission: ['mcp.manage'],
  effect: 'write',
  /** `seen` is the hash that came with the difference, so that nobody accepts a definition that they did not see. */
  input: z.object({ toolId: idSchema, seen: z.string().max(64) }),
  run: (ctx, { toolId: id, seen }) =>
    ctx.changeRights(
      ({ name }: { name: string }) => ({ action: 'upstreams.accept', target: name }),
      async (db) => {
        const { name, changed } = (await db.upstreamTool.findUnique({ where: { id } })) ?? notFound()
        if (changed === null || hashToken(changed) !== seen) fail('conflict', m.changedAgain)
        await db.upstreamTool.update({ where: { id }, data: { pinned: changed, changed: null } })
        return { name }
      },
    ),
})
