import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import type { Tool } from '@/lib/gate/tool'
import { listingOf } from '@/lib/gate/tool-listing'
import { capabilities } from '@/lib/shared/permissions'

/** By capability, and within one the tools that are on by default first. */
const rank = (tool: Tool): number => capabilities.indexOf(tool.capability) * 2 + (tool.onByDefault ? 0 : 1)

/** Every tool that the company has, in the reader's language, whatever any key allows. */
export const listTools = defineOperation({
  name: 'tools.list',
  permission: ['mcp.manage', 'audit'],
  effect: 'read',
  input: z.object({}),
  async run(ctx) {
    return (await ctx.gate.catalogue(ctx)).listed
      .toSorted((a, b) => rank(a) - rank(b))
      .map((tool) => ({
        name: tool.name,
        title: ctx.t(tool.title),
        description: ctx.t(tool.description),
        capability: tool.capability,
        effect: tool.effect,
        onByDefault: tool.onByDefault,
        flagship: tool.flagship === true,
        points: tool.skill?.points ?? 0,
        inputSchema: listingOf(tool, ctx.locale).inputSchema,
      }))
  },
})
