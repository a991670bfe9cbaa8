import type { Context } from '@/lib/gate/context'
import { fail } from '@/lib/shared/errors'
import { modelMessages } from '@/lib/shared/messages/models'

/** Having the server run an agent on one's behalf takes the same right as running one directly. */
export async function requireSubagents(ctx: Context): Promise<void> {
  const { ref } = ctx.caller
  const inPerson = (ref.source === 'console' || ref.source === 'cli') && !ref.keyId
  const allowed = inPerson ? ctx.can('subagents') : await ctx.gate.mayUse(ctx.caller, 'run_agent')
  if (!allowed) fail('forbidden', modelMessages.needsSubagents)
}
