import type { Db } from '@/lib/core/db'
import type { controlActions } from '@/lib/features/workflows/schema'
import type { Context } from '@/lib/gate/context'
import type { Execution } from './execution'
import { accepted, transition } from './transition'

export interface Control {
  action: (typeof controlActions)[number] | 'rerun'
  step?: string
  reason?: string
  /** Replaces the run's, so that one which spent its budget can go on. */
  tokenBudget?: number
}

/** `alongside` runs in the same transaction, unless the action is refused. */
export async function control(
  ctx: Context,
  id: string,
  { action: type, step, reason, tokenBudget }: Control,
  alongside?: (db: Db) => Promise<void>,
): Promise<Execution> {
  const person = { by: ctx.caller.name, reason: reason || undefined }
  const command =
    type === 'rerun' ? { type, step: step ?? '', ...person } : { type, step: step || undefined, ...person }
  const applied = await transition(ctx, id, command, async ({ refusal }, db) => {
    if (refusal) return
    if (tokenBudget) await db.workflowExecution.updateMany({ where: { id }, data: { tokenBudget } })
    await alongside?.(db)
  })
  return accepted(applied, step)
}
