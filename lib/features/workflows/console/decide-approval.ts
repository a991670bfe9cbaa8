import { z } from 'zod'
import { commentInput } from '@/lib/features/workflows/inputs'
import { viewedExecution } from '@/lib/features/workflows/store/access'
import { attemptId } from '@/lib/features/workflows/store/execution'
import { accepted, transition } from '@/lib/features/workflows/store/transition'
import { writeAudit } from '@/lib/gate/audit'
import { defineOperation } from '@/lib/gate/operation'
import { workflowMessages as m } from '@/lib/shared/messages/workflows'
import { because } from '@/lib/shared/schema'
import { attemptFields } from './get-attempt'
import { summarize } from './list-executions'

/** An operation and not a tool, so that no model can approve its own work. */
export const decideApproval = defineOperation({
  name: 'workflows.decide',
  permission: ['approvals'],
  effect: 'write',
  input: z
    .object({ ...attemptFields, decision: z.enum(['approve', 'send_back']), comment: commentInput.optional() })
    .refine(({ decision, comment }) => decision === 'approve' || comment, {
      path: ['comment'],
      ...because(m.commentNeeded),
    }),
  async run(ctx, { executionId: id, decision, comment, ...ref }) {
    await viewedExecution(ctx, id)
    const command = { type: decision, ...ref, by: ctx.caller.name, reason: comment || undefined }
    const applied = await transition(ctx, id, command, async ({ refusal, execution }, db) => {
      if (refusal) return
      await db.workflowAttempt.updateMany({
        where: { id: attemptId(id, ref) },
        data: { decidedBy: ctx.caller.ownerId },
      })
      await writeAudit(db, ctx.caller, {
        action: 'workflows.decide',
        target: execution.workflow,
        detail: { id, ...ref, decision },
      })
    })
    return summarize(accepted(applied, ref.step))
  },
})
