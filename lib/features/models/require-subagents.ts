import type { Context } from '@/lib/gate/context'
import { fail } from '@/lib/shared/errors'
import { modelMessages } from '@/lib/shared/messages/models'
import type { Permission } from '@/lib/shared/permissions'

/** Whether the server may do a tool's work for this caller. A person in the console needs only the permission. */
export async function mayDelegate(ctx: Context, tool: string, permission: Permission): Promise<boolean> {
  const { source, keyId } = ctx.caller.ref
  const inPerson = (source === 'console' || source === 'cli') && !keyId
  return inPerson ? ctx.can(permission) : ctx.gate.mayUse(ctx.caller, tool)
}

/** Having the server run an agent on one's behalf takes the same right as running one directly. */
export async function requireSubagents(ctx: Context): Promise<void> {
  if (!(await mayDelegate(ctx, 'run_agent', 'subagents'))) fail('forbidden', modelMessages.needsSubagents)
}
