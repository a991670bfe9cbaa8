import { z } from 'zod'
import { raiseRevision } from '@/lib/core/revisions'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { MODELS } from './registry'

export const deleteModel = defineOperation({
  name: 'models.delete',
  permission: ['settings'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  run: (ctx, { id }) =>
    ctx.change(
      ({ name }: { name: string }) => ({ action: 'models.delete', target: name }),
      async (db) => {
        await raiseRevision(db, ctx.company.id, MODELS)
        const { name } = (await db.languageModel.findFirst({ where: { id } })) ?? notFound()
        await db.languageModel.delete({ where: { id } })
        await db.languageModel.updateMany({ where: { fallback: name }, data: { fallback: null } })
        return { name }
      },
    ),
})
