import { z } from 'zod'
import { callTimeoutSeconds } from '@/lib/core/config'
import { countAgainstKey } from '@/lib/gate/admission'
import { defineOperation } from '@/lib/gate/operation'
import { isAppError } from '@/lib/shared/errors'
import { idSchema } from '@/lib/shared/schema'
import { findKey } from './key-parts'

/** The playground: the key's tools, limited by the member's own permissions and recorded under their name. */
export const tryTool = defineOperation({
  name: 'tools.try',
  permission: ['mcp.manage'],
  effect: 'external',
  input: z.object({ keyId: idSchema, tool: z.string().max(100), arguments: z.record(z.string(), z.unknown()) }),
  async run(ctx, input) {
    const { gate, requestId, locale } = ctx
    const keyId = findKey(ctx, input.keyId).id
    const started = performance.now()
    try {
      const caller = await gate.identify({ ...ctx.caller.ref, keyId }, ctx.caller.address)
      await countAgainstKey(caller)
      const deadline = Date.now() + callTimeoutSeconds() * 1000
      const outcome = await gate.callTool(caller, input.tool, input.arguments, { requestId, locale, deadline })
      const data = outcome.relayed ?? (outcome.ok ? outcome.data : null)
      return { ok: outcome.ok, text: outcome.text, data, durationMs: performance.now() - started }
    } catch (error) {
      // A refused key is the playground's result. As an error, its 401 would sign the member out.
      if (!isAppError(error)) throw error
      return { ok: false, text: error.in(locale), data: null, durationMs: performance.now() - started }
    }
  },
})
