import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { findKey } from './key-parts'

export const revokeKey = defineOperation({
  name: 'keys.revoke',
  permission: ['mcp.manage'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    await ctx.changeRights({ action: 'keys.revoke', target: findKey(ctx, id).name }, (db) =>
      db.apiKey.updateMany({ where: { id, revokedAt: null }, data: { revokedAt: new Date() } }),
    )
    return { id }
  },
})
