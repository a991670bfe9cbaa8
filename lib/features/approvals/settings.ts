import { z } from 'zod'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { isOwnRoom } from './rooms'

const settingsSchema = z.object({
  roomId: idSchema.nullable(),
  selfApproval: z.boolean(),
  /** How long a request waits for a decision, and then how long an approval waits to be used. */
  validMinutes: z
    .number()
    .int()
    .min(1)
    .max(7 * 24 * 60),
})

export async function approvalSettings(ctx: Context): Promise<z.output<typeof settingsSchema>> {
  const { roomId = null, selfApproval = false, validMinutes = 60 } = (await ctx.db.approvalSettings.findFirst()) ?? {}
  return { roomId, selfApproval, validMinutes }
}

export const getApprovalSettings = defineOperation({
  name: 'approvals.settings',
  permission: ['settings'],
  effect: 'read',
  input: z.object({}),
  run: approvalSettings,
})

export const saveApprovalSettings = defineOperation({
  name: 'approvals.configure',
  permission: ['settings'],
  effect: 'write',
  input: settingsSchema.partial(),
  async run(ctx, settings) {
    if (settings.roomId && !(await isOwnRoom(ctx, settings.roomId))) notFound()
    const companyId = ctx.company.id
    await ctx.change({ action: 'approvals.configure', detail: settings }, (db) =>
      db.approvalSettings.upsert({ where: { companyId }, create: { companyId, ...settings }, update: settings }),
    )
    return approvalSettings(ctx)
  },
})
