import { z } from 'zod'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { changeTariff } from './editions'

export const deleteLine = defineOperation({
  name: 'tariff.deleteLine',
  permission: ['trade'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { code, edition } = (await ctx.db.tariffLine.findFirst({ where: { id } })) ?? notFound()
    await changeTariff(ctx, { action: 'tariff.deleteLine', target: code, detail: { edition } }, async (db) => {
      await db.tariffLine.deleteMany({ where: { id } })
    })
  },
})
