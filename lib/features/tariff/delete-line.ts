import { z } from 'zod'
import { raiseRevision } from '@/lib/core/revisions'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { TARIFF_TOPIC } from './editions'

export const deleteLine = defineOperation({
  name: 'tariff.deleteLine',
  permission: ['trade'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { code, edition } = (await ctx.db.tariffLine.findFirst({ where: { id } })) ?? notFound()
    await ctx.change({ action: 'tariff.deleteLine', target: code, detail: { edition } }, async (db) => {
      await raiseRevision(db, ctx.company.id, TARIFF_TOPIC)
      await db.tariffLine.deleteMany({ where: { id } })
    })
  },
})
