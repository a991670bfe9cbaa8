import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { nameSchema } from '@/lib/shared/schema'
import { isSameType } from './list-documents'
import { changeSettings, documentTypesOf, loadSettings } from './settings'

export const getOrderSettings = defineOperation({
  name: 'orders.settings',
  permission: ['trade'],
  effect: 'read',
  input: z.object({}),
  run: async (ctx) => ({
    documentTypes: await documentTypesOf(ctx),
    lookupsPerMinute: (await loadSettings(ctx)).lookupsPerMinute,
  }),
})

export const saveOrderSettings = defineOperation({
  name: 'orders.saveSettings',
  permission: ['trade'],
  effect: 'write',
  input: z.object({
    documentTypes: z.array(nameSchema).max(100),
    lookupsPerMinute: z.number().int().min(1).max(1_000_000).nullable().default(null),
  }),
  run(ctx, { documentTypes: types, lookupsPerMinute }) {
    const companyId = ctx.company.id
    const documentTypes = types.filter((type, at) => types.findIndex((other) => isSameType(type, other)) === at)
    const settings = { documentTypes, lookupsPerMinute }
    return changeSettings(ctx, { action: 'orders.saveSettings', detail: settings }, async (db) => {
      await db.shipmentSettings.upsert({ where: { companyId }, create: { companyId, ...settings }, update: settings })
    })
  },
})
