import { z } from 'zod'
import { nameInput } from '@/lib/features/workflows/inputs'
import { briefStep } from '@/lib/features/workflows/steps/brief-step'
import { storedProse } from '@/lib/features/workflows/steps/handoff'
import { viewedExecution, viewers } from '@/lib/features/workflows/store/access'
import { attemptId } from '@/lib/features/workflows/store/execution'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'

export const attemptNumber = z.int().min(1).max(1_000_000)
export const attemptFields = { executionId: idSchema, step: nameInput, attempt: attemptNumber }

export const getAttempt = defineOperation({
  name: 'workflows.attempt',
  permission: viewers,
  effect: 'read',
  input: z.object(attemptFields),
  async run(ctx, { executionId, ...ref }) {
    const execution = await viewedExecution(ctx, executionId)
    const where = { id: attemptId(executionId, ref) }
    const { output } = (await ctx.db.workflowAttempt.findFirst({ where, select: { output: true } })) ?? notFound()
    return { ...(await briefStep(ctx, execution, ref)), output: output && storedProse(output) }
  },
})
