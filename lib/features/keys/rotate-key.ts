import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { checkMayIssueTo, findLiveKey, newSecret } from './key-parts'

/** A new secret for the same key: its settings, records and sessions stay, and the old secret stops at once. */
export const rotateKey = defineOperation({
  name: 'keys.rotate',
  permission: ['mcp.manage'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { name, memberId } = findLiveKey(ctx, id)
    checkMayIssueTo(ctx, memberId)
    const { key, stored } = newSecret()
    await ctx.changeRights({ action: 'keys.rotate', target: name }, (db) =>
      db.apiKey.update({ where: { id }, data: stored }),
    )
    return { id, key }
  },
})
