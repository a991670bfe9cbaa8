import { z } from 'zod'
import { estimateTokens } from '@/lib/features/models'
import { admissionChecks, firstFailedCheck, rateOf } from '@/lib/gate/admission'
import { obstacleTo, switchOf } from '@/lib/gate/decide'
import { defineOperation } from '@/lib/gate/operation'
import { listingOf } from '@/lib/gate/tool-listing'
import { idSchema } from '@/lib/shared/schema'
import { callerWithKey } from './key-parts'

/** What /mcp would decide for this key now, by the gate's own checks. */
export const checkKey = defineOperation({
  name: 'keys.check',
  permission: ['mcp.manage'],
  effect: 'read',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const caller = callerWithKey(ctx, id)
    const checks = admissionChecks.flatMap(({ name, passes, refusal }) =>
      name === 'member' || name === 'oauth' ? [] : { name, passed: passes(caller), refusal: ctx.t(refusal) },
    )
    const tools = (await ctx.gate.catalogue(ctx)).listed.map((tool) => {
      const obstacle = obstacleTo(caller, tool)
      return {
        name: tool.name,
        switch: switchOf(caller, tool),
        obstacle: obstacle ? { kind: obstacle.kind, message: ctx.t(obstacle.message) } : null,
      }
    })
    const usableTools = firstFailedCheck(caller) ? 0 : tools.filter((tool) => !tool.obstacle).length
    const listings = (await ctx.gate.listedTools(caller)).map((tool) =>
      listingOf(tool, ctx.company.locale, caller.policy.dottedNames),
    )
    const listTokens = estimateTokens(JSON.stringify(listings))
    return {
      checks,
      tools,
      usableTools,
      listTokens,
      ratePerMinute: Number.isFinite(rateOf(caller)) ? rateOf(caller) : null,
    }
  },
})
