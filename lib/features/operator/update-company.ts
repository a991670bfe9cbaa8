import { stat } from 'node:fs/promises'
import path from 'node:path'
import { z } from 'zod'
import { parseAllowEntry } from '@/lib/core/outbound'
import { meters } from '@/lib/features/members/schema'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { monthOf } from '@/lib/gate/usage'
import { fail } from '@/lib/shared/errors'
import { operatorMessages as m } from '@/lib/shared/messages/operator'
import { idSchema, instantSchema } from '@/lib/shared/schema'
import { changeCompany, findCompany } from './change'

const entries = z.array(z.string().trim().min(1).max(1000)).max(200)

async function checkRoot(root: string): Promise<void> {
  if (!path.isAbsolute(root) || path.dirname(path.resolve(root)) === path.resolve(root)) {
    fail('invalid_input', m.rootNotAbsolute, { root })
  }
  if (!(await stat(root).catch(() => undefined))?.isDirectory()) fail('invalid_input', m.rootMissing, { root })
}

export const updateCompany = defineOperation({
  name: 'operator.updateCompany',
  permission: 'operator',
  effect: 'write',
  input: z
    .object({
      planId: idSchema,
      planExpiresAt: instantSchema.nullable(),
      suspended: z.boolean(),
      outboundAllow: entries,
      fetchAllow: entries,
      fileRoots: entries,
      sharedModels: z.boolean(),
    })
    .partial()
    .extend({ id: idSchema }),
  async run(ctx, { id, ...settings }) {
    const company = await findCompany(id)
    const { suspended, planId, outboundAllow = [], fetchAllow = [], fileRoots = [] } = settings
    if (suspended && id === ctx.company.id) fail('conflict', m.notOwnCompany)
    for (const entry of [...outboundAllow, ...fetchAllow]) parseAllowEntry(entry)
    for (const root of fileRoots) await checkRoot(root)
    await changeCompany(ctx, company, { action: 'operator.updateCompany', detail: settings }, async (db) => {
      if (planId && !(await db.plan.count({ where: { id: planId } }))) notFound()
      await db.company.update({ where: { id }, data: settings })
    })
    return { id }
  },
})

/** The month's whole extra rather than an addition, so that sending it twice gives it once. */
export const setExtraAllowance = defineOperation({
  name: 'operator.setExtra',
  permission: 'operator',
  effect: 'write',
  input: z.object({ id: idSchema, extra: z.partialRecord(z.enum(meters), z.number().int().min(0).max(1e12)) }),
  async run(ctx, { id, extra }) {
    const company = await findCompany(id)
    const month = monthOf(company)
    await changeCompany(ctx, company, { action: 'operator.setExtra', detail: { month, ...extra } }, async (db) => {
      for (const [meter, amount] of Object.entries(extra)) {
        const key = { companyId: id, month, meter }
        await db.usage.upsert({
          where: { companyId_month_meter: key },
          create: { ...key, extra: amount },
          update: { extra: amount },
        })
      }
    })
    return { id, month }
  },
})
