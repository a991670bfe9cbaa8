import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { monthOf } from '@/lib/gate/usage'
import { localeSchema, nameSchema, timeZoneSchema } from '@/lib/shared/schema'
import { retentionSchema } from './schema'
import { usageOf } from './usage'

export const getCompany = defineOperation({
  name: 'company.get',
  permission: ['settings'],
  effect: 'read',
  input: z.object({}),
  async run({ company, db }) {
    const { code, name, locale, timeZone, callRetentionDays, runRetentionDays, plan, planExpiresAt } = company
    const usage = usageOf(company, await db.usage.findMany({ where: { month: monthOf(company) } }))
    return { code, name, locale, timeZone, callRetentionDays, runRetentionDays, plan, planExpiresAt, usage }
  },
})

export const updateCompany = defineOperation({
  name: 'company.update',
  permission: ['settings'],
  effect: 'write',
  input: z
    .object({
      name: nameSchema,
      locale: localeSchema,
      timeZone: timeZoneSchema,
      callRetentionDays: retentionSchema,
      runRetentionDays: retentionSchema,
    })
    .partial(),
  async run(ctx, settings) {
    await ctx.changeRights({ action: 'company.update', target: ctx.company.code, detail: settings }, (db) =>
      db.company.updateMany({ data: settings }),
    )
    return { id: ctx.company.id }
  },
})
