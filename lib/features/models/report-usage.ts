import { z } from 'zod'
import { DAY_MS, dayIn } from '@/lib/core/clock'
import { defineOperation } from '@/lib/gate/operation'
import { remaining } from '@/lib/gate/usage'
import { usageGroups } from './schema'

const columns = { model: 'model', key: 'keyId', member: 'memberId' } as const

export const reportUsage = defineOperation({
  name: 'models.usage',
  permission: ['settings', 'audit'],
  effect: 'read',
  input: z.object({ by: z.enum(usageGroups).default('model'), days: z.int().min(1).max(366).default(30) }),
  async run(ctx, { by, days }) {
    const { company, caller } = ctx
    const groups = await ctx.db.modelUsage.groupBy({
      by: [columns[by]],
      where: { day: { gte: dayIn(company.timeZone, Date.now() - (days - 1) * DAY_MS) } },
      _sum: { requests: true, inputTokens: true, outputTokens: true, cost: true },
    })
    const named = { model: undefined, key: caller.rights.keys, member: caller.rights.members }[by]
    const rows = groups.map(({ _sum, [columns[by]]: id }) => ({
      id: id as string,
      name: named?.get(id as string)?.name ?? (id as string),
      requests: _sum.requests ?? 0,
      inputTokens: Number(_sum.inputTokens),
      outputTokens: Number(_sum.outputTokens),
      cost: _sum.cost ?? 0,
    }))
    const left = await remaining(company, 'tokens')
    return {
      rows: rows.sort((a, b) => b.inputTokens + b.outputTokens - a.inputTokens - a.outputTokens),
      tokensLeft: Number.isFinite(left) ? left : null,
    }
  },
})
