import { defineOperation, notFound } from '@/lib/gate/operation'
import { newId } from '@/lib/shared/ids'
import { capabilities } from '@/lib/shared/permissions'
import { idSchema, nameSchema } from '@/lib/shared/schema'
import { checkMayIssueTo, checkToolNames, newSecret, storedCategories } from './key-parts'
import { keySettingsSchema } from './schema'

export const createKey = defineOperation({
  name: 'keys.create',
  permission: ['mcp.manage'],
  effect: 'write',
  input: keySettingsSchema.extend({ name: nameSchema, memberId: idSchema.nullish() }),
  async run(ctx, settings) {
    if (settings.memberId && !ctx.caller.rights.members.has(settings.memberId)) notFound()
    checkMayIssueTo(ctx, settings.memberId)
    await checkToolNames(ctx, settings.switches)
    const id = newId('key')
    const { key, stored } = newSecret()
    await ctx.changeRights({ action: 'keys.create', target: settings.name, detail: settings }, (db) =>
      db.apiKey.create({
        data: {
          ...settings,
          ...stored,
          id,
          companyId: ctx.company.id,
          capabilities: settings.capabilities ?? capabilities,
          switches: settings.switches ?? {},
          categoryIds: storedCategories(settings.categoryIds),
        },
      }),
    )
    return { id, key }
  },
})
