import { z } from 'zod'
import { unscopedDb } from '@/lib/core/db/unscoped'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { operatorMessages as m } from '@/lib/shared/messages/operator'
import { idSchema } from '@/lib/shared/schema'
import { changeInstallation } from './change'
import { planNameSchema, planSettingsSchema } from './schema'

export const listPlans = defineOperation({
  name: 'operator.listPlans',
  permission: 'operator',
  effect: 'read',
  input: z.object({}),
  async run() {
    const plans = await unscopedDb().plan.findMany({
      include: { _count: { select: { companies: true } } },
      orderBy: { id: 'asc' },
    })
    const rate = (plan: { callsPerMinute: number | null }): number => plan.callsPerMinute ?? Number.MAX_SAFE_INTEGER
    const items = plans.map(({ _count, ...plan }) => ({ ...plan, companies: _count.companies }))
    return { items: items.sort((a, b) => rate(a) - rate(b)) }
  },
})

export const createPlan = defineOperation({
  name: 'operator.createPlan',
  permission: 'operator',
  effect: 'write',
  input: planSettingsSchema.extend({ name: planNameSchema }),
  async run(ctx, { name: id, ...settings }) {
    await changeInstallation(ctx, { action: 'operator.createPlan', target: id, detail: settings }, async (db) => {
      if (await db.plan.count({ where: { id } })) fail('conflict', m.planExists, { plan: id })
      await db.plan.create({ data: { ...settings, id } })
    })
    return { id }
  },
})

export const updatePlan = defineOperation({
  name: 'operator.updatePlan',
  permission: 'operator',
  effect: 'write',
  input: planSettingsSchema.partial().extend({ id: idSchema }),
  async run(ctx, { id, ...settings }) {
    await changeInstallation(ctx, { action: 'operator.updatePlan', target: id, detail: settings }, async (db) => {
      if (!(await db.plan.count({ where: { id } }))) notFound()
      await db.plan.update({ where: { id }, data: settings })
    })
    return { id }
  },
})

export const deletePlan = defineOperation({
  name: 'operator.deletePlan',
  permission: 'operator',
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    await changeInstallation(ctx, { action: 'operator.deletePlan', target: id }, async (db) => {
      const count = await db.company.count({ where: { planId: id } })
      if (count > 0) fail('conflict', m.planInUse, { count })
      if ((await db.plan.deleteMany({ where: { id } })).count === 0) notFound()
    })
    return { id }
  },
})
