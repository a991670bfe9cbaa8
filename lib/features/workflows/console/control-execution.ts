import { z } from 'zod'
import { commentInput, nameInput, tokenBudgetInput } from '@/lib/features/workflows/inputs'
import { controlActions } from '@/lib/features/workflows/schema'
import { controlledExecution } from '@/lib/features/workflows/store/access'
import { control } from '@/lib/features/workflows/store/control'
import { writeAudit } from '@/lib/gate/audit'
import { defineOperation } from '@/lib/gate/operation'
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
    tokenBudget: tokenBudgetInput,
  }),
  async run(ctx, { id, ...wanted }) {
    const { workflow } = await controlledExecution(ctx, id)
    const { action, step, tokenBudget } = wanted
    const change = { action: 'workflows.control', target: workflow, detail: { id, action, step, tokenBudget } }
    return summarize(await control(ctx, id, wanted, (db) => writeAudit(db, ctx.caller, change)))
  },
})
