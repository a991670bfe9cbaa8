import { z } from 'zod'
import { mayConnect } from '@/lib/gate/admission'
import { defineOperation } from '@/lib/gate/operation'
import { describeKey, mayIssueTo } from './key-parts'

export const listKeys = defineOperation({
  name: 'keys.list',
  permission: ['mcp.manage'],
  effect: 'read',
  input: z.object({}),
  async run(ctx) {
    const newestFirst = [...ctx.caller.rights.keys.values()].sort((a, b) => (a.id < b.id ? 1 : -1))
    const holders = [...ctx.caller.rights.members.values()]
      .filter((member) => mayConnect(member) && mayIssueTo(ctx, member.id))
      .map(({ id, name, username }) => ({ id, name, username }))
    return {
      holders,
      items: newestFirst.map((key) => describeKey(ctx, key)),
      planRate: ctx.company.plan.callsPerMinute,
    }
  },
})
