import { defineOperation } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { checkToolNames, findLiveKey, storedCategories } from './key-parts'
import { keySettingsSchema } from './schema'

export const updateKey = defineOperation({
  name: 'keys.update',
  permission: ['mcp.manage'],
  effect: 'write',
  input: keySettingsSchema.extend({ id: idSchema }),
  async run(ctx, { id, ...settings }) {
    const { name } = findLiveKey(ctx, id)
    await checkToolNames(ctx, settings.switches)
    await ctx.changeRights({ action: 'keys.update', target: name, detail: settings }, async (db) => {
      // Read inside the transaction, so that two admins setting different switches keep both.
      const stored = await db.apiKey.findUniqueOrThrow({ where: { id } })
      const switches = { ...(stored.switches as object), ...settings.switches }
      await db.apiKey.update({
        where: { id },
        data: { ...settings, switches, categoryIds: storedCategories(settings.categoryIds) },
      })
    })
    return { id }
  },
})
