import { z } from 'zod'
import { commentInput, nameInput } from '@/lib/features/workflows/inputs'
import { controlActions } from '@/lib/features/workflows/schema'
import { mayControl, viewedExecution } from '@/lib/features/workflows/store/access'
import { accepted, transition } from '@/lib/features/workflows/store/transition'
import { writeAudit } from '@/lib/gate/audit'
import { defineOperation } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { workflowMessages as m } from '@/lib/shared/messages/workflows'
import { idSchema } from '@/lib/shared/schema'
import { summarize } from './list-executions'

export const controlExecution = defineOperation({
  name: 'workflows.control',
  permission: ['workflows', 'workflows.manage'],
  effect: 'write',
  input: z.object({
    id: idSchema,
    action: z.enum([...controlActions, 'rerun']),
    step: nameInput.optional(),
    reason: commentInput.optional(),
  }),
  async run(ctx, { id, action, step, reason }) {
    if (!mayControl(ctx, await viewedExecution(ctx, id))) fail('forbidden', m.notYours)
    const person = { by: ctx.caller.name, reason: reason || undefined }
    const command =
      action === 'rerun' ? { type: action, step: step ?? '', ...person } : { type: action, step, ...person }
    const applied = await transition(ctx, id, command, async (db, { refusal, execution }) => {
      const change = { action: 'workflows.control', target: execution.workflow, detail: { id, action, step } }
      if (!refusal) await writeAudit(db, ctx.caller, change)
    })
    return summarize(accepted(applied, step))
  },
})
