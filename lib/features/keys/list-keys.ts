import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { describeKey } from './key-parts'

export const listKeys = defineOperation({
  name: 'keys.list',
  permission: ['mcp.manage'],
  effect: 'read',
  input: z.object({}),
  async run(ctx) {
    const newestFirst = [...ctx.caller.rights.keys.values()].sort((a, b) => (a.id < b.id ? 1 : -1))
    return { items: newestFirst.map((key) => describeKey(ctx, key)), planRate: ctx.company.plan.callsPerMinute }
  },
})
