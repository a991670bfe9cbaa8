import type { Context } from '@/lib/gate/context'
import type { CallRecord } from '@/lib/gate/record'
import type { CallFilter } from './schema'

/** Members who neither manage MCP nor audit see their own calls only. */
export const visibleTo = (ctx: Context, filter: CallFilter): CallFilter =>
  ctx.can('mcp.manage') || ctx.can('audit') ? filter : { ...filter, memberId: ctx.caller.ownerId }

/** Other people's arguments and results need `audit`. */
export function describeCall(ctx: Context, { companyId: _, ...call }: CallRecord) {
  const contentVisible = ctx.can('audit') || call.memberId === ctx.caller.ownerId
  return {
    ...call,
    startedAt: new Date(call.startedAt),
    keyName: ctx.caller.rights.keys.get(call.keyId)?.name ?? null,
    contentVisible,
    arguments: contentVisible ? call.arguments : null,
    result: contentVisible ? call.result : null,
  }
}
