import type { Rows } from '@/lib/core/db'
import type { Context } from '@/lib/gate/context'
import { notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { workflowMessages as m } from '@/lib/shared/messages/workflows'
import { type Execution, openExecution, scopeOf } from './execution'

type Filter = Rows.Prisma.WorkflowExecutionWhereInput

/** Through tools, a caller reaches only its own executions, whatever its permissions. */
export async function ownExecution(ctx: Context, handle: string): Promise<Execution> {
  const row = await ctx.db.workflowExecution.findFirst({ where: { ownerId: ctx.caller.ownerId, handle } })
  return openExecution(ctx.db, row ?? fail('not_found', m.unknownExecution, { id: handle.slice(0, 100) }))
}

/** The kind of process that serves this caller, and the folder that server steps could read. */
export const placeOf = ({ caller: { ref }, company }: Context): Pick<Execution, 'process' | 'root'> =>
  ref.stdio
    ? { process: 'stdio', root: ref.stdio.root ?? null }
    : { process: 'server', root: company.fileRoots[0] ?? null }

export const ownScope = (ctx: Context): string => scopeOf({ ownerId: ctx.caller.ownerId, ...placeOf(ctx) })

/** stdio lists its own folder's executions, and those made for it in the console. */
export function listedFor({ caller: { ownerId, ref } }: Context): Filter {
  return ref.stdio ? { ownerId, OR: [{ root: ref.stdio.root ?? null }, { process: 'server' }] } : { ownerId }
}

export const viewers = ['workflows', 'audit', 'approvals'] as const

/** Whose executions a member may browse in the console: undefined means everyone's. */
export const ownerInView = (ctx: Context): string | undefined => (ctx.can('audit') ? undefined : ctx.caller.ownerId)

/** An approver also sees what waits for a decision. */
export function inView(ctx: Context): Filter {
  const ownerId = ownerInView(ctx)
  return ownerId && ctx.can('approvals') ? { OR: [{ ownerId }, { waiting: { gt: 0 } }] } : { ownerId }
}

/** An execution stays open to the approver who decided on it. */
export async function viewedExecution(ctx: Context, id: string): Promise<Execution> {
  const { db } = ctx
  const row = (await db.workflowExecution.findFirst({ where: { id } })) ?? notFound()
  const ownerId = ownerInView(ctx)
  const wasAsked = async (): Promise<boolean> =>
    row.waiting > 0 || (await db.workflowAttempt.count({ where: { executionId: id, decidedBy: ownerId } })) > 0
  if (ownerId && ownerId !== row.ownerId && !(ctx.can('approvals') && (await wasAsked()))) notFound()
  return openExecution(db, row)
}

export const mayControl = (ctx: Context, { ownerId }: Execution): boolean =>
  ownerId === ctx.caller.ownerId ? ctx.can('workflows') : ctx.can('workflows.manage') && ctx.can('audit')

export async function controlledExecution(ctx: Context, id: string): Promise<Execution> {
  const execution = await viewedExecution(ctx, id)
  return mayControl(ctx, execution) ? execution : fail('forbidden', m.notYours)
}
