// Here, because a run's conversations belong to sub-agents, which workflows cannot import.
import { z } from 'zod'
import { deleteTranscript } from '@/lib/features/subagents'
import { controlledExecution, deleteIfEnded } from '@/lib/features/workflows'
import { type Change, writeAudit } from '@/lib/gate/audit'
import type { Context } from '@/lib/gate/context'
import { defineOperation } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { workflowMessages } from '@/lib/shared/messages/workflows'
import { idSchema } from '@/lib/shared/schema'

/** Deletes a run that has ended, with its steps' conversations. False if it has not, or not before `cutoff`. */
export async function removeRun(
  ctx: Context,
  id: string,
  { cutoff, change }: { cutoff?: number; change?: Change },
): Promise<boolean> {
  const sessions = await ctx.transaction(async (db, sql) => {
    if (!(await deleteIfEnded(sql, ctx.company.id, id, cutoff))) return undefined
    if (change) await writeAudit(db, ctx.caller, change)
    const where = { executionId: id }
    const found = await db.agentSession.findMany({ where, select: { id: true, createdAt: true } })
    if (found.length > 0) await db.agentSession.deleteMany({ where })
    return found
  })
  for (const session of sessions ?? []) await deleteTranscript(ctx, session)
  return sessions !== undefined
}

export const deleteRun = defineOperation({
  name: 'workflows.delete',
  permission: ['workflows', 'workflows.manage'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { workflow } = await controlledExecution(ctx, id)
    const change = { action: 'workflows.delete', target: workflow, detail: { id } }
    if (!(await removeRun(ctx, id, { change }))) fail('conflict', workflowMessages.stillOpen)
    return { id }
  },
})
