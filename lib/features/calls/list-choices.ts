import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'

/** What the filters of the call records offer. An auditor may read neither the keys nor the members themselves. */
export const listChoices = defineOperation({
  name: 'calls.choices',
  permission: ['mcp.manage', 'audit'],
  effect: 'read',
  input: z.object({}),
  run: async (ctx) => ({
    keys: [...ctx.caller.rights.keys.values()].map(({ id, name, hint }) => ({ id, name, hint })),
    members: [...ctx.caller.rights.members.values()].map(({ id, name, username }) => ({ id, name, username })),
    tools: (await ctx.gate.catalogue(ctx)).listed.map((tool) => tool.name),
  }),
})
