import { z } from 'zod'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { nameSchema } from '@/lib/shared/schema'
import { changeTariff, listEditions } from './editions'

export const getEditions = defineOperation({
  name: 'tariff.editions',
  permission: ['trade'],
  effect: 'read',
  input: z.object({}),
  run: (ctx) => listEditions(ctx.company.id),
})

/** The choice holds until another is made, even when a newer edition is imported. */
export const chooseEdition = defineOperation({
  name: 'tariff.chooseEdition',
  permission: ['trade'],
  effect: 'write',
  input: z.object({ edition: nameSchema }),
  run: (ctx, { edition }) =>
    changeTariff(ctx, { action: 'tariff.chooseEdition', target: edition }, async (db) => {
      const companyId = ctx.company.id
      if (!(await db.tariffLine.findFirst({ where: { edition } }))) notFound()
      await db.tariffChoice.upsert({ where: { companyId }, create: { companyId, edition }, update: { edition } })
    }),
})

export const deleteEdition = defineOperation({
  name: 'tariff.deleteEdition',
  permission: ['trade'],
  effect: 'write',
  thread: 'worker',
  input: z.object({ edition: nameSchema }),
  run: (ctx, { edition }) =>
    changeTariff(ctx, { action: 'tariff.deleteEdition', target: edition }, async (db) => {
      await db.tariffChoice.deleteMany({ where: { edition } })
      const { count } = await db.tariffLine.deleteMany({ where: { edition } })
      return { deleted: count || notFound() }
    }),
})
