import { z } from 'zod'
import type { Step } from '@/lib/features/workflows/engine/types'
import type { AttemptStatus } from '@/lib/features/workflows/schema'
import { mayControl, viewedExecution, viewers } from '@/lib/features/workflows/store/access'
import { isOpenOnServer, phaseOf } from '@/lib/features/workflows/store/execution'
import { defineOperation } from '@/lib/gate/operation'
import { promptMessages } from '@/lib/shared/messages/workflows'
import { idSchema } from '@/lib/shared/schema'
import { summarize } from './list-executions'

/** A free runner takes a step within a second or two. */
const PICK_UP_MS = 3000

const isUnattended = (step: Step): boolean =>
  isOpenOnServer(step) && (step.lease?.until ?? step.startedAt ?? 0) + PICK_UP_MS < Date.now()

/** Pages ask for this every second, so it leaves out instructions, outputs and artifacts' content. */
export const getExecution = defineOperation({
  name: 'workflows.get',
  permission: viewers,
  effect: 'read',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const execution = await viewedExecution(ctx, id)
    const where = { executionId: id }
    const attempts = await ctx.db.workflowAttempt.findMany({
      where,
      select: {
        ...{ step: true, number: true, status: true, startedAt: true, finishedAt: true, durationMs: true, note: true },
        ...{ sessionId: true, model: true, tokens: true, cost: true },
      },
    })
    const artifacts = await ctx.db.workflowArtifact.findMany({
      where,
      select: { id: true, step: true, attempt: true, type: true, name: true, title: true, sizeBytes: true },
      orderBy: { id: 'asc' },
    })
    const { task, process, root, tokens, cost, tokenBudget, run } = execution
    return {
      ...summarize(execution),
      ...{ task, process, root, tokens, cost, tokenBudget, artifacts },
      mayControl: mayControl(ctx, execution),
      pickUpPrompt: ctx.t(promptMessages.pickUp, { id: execution.handle }),
      steps: run.steps.map((step) => {
        const { name, status, runner, attempt, atLoopLimit, error } = step
        const unattended = run.state === 'running' && isUnattended(step)
        return { ...phaseOf(execution, name), status, runner, attempt, atLoopLimit, error, unattended }
      }),
      attempts: attempts
        .map((attempt) => ({
          ...attempt,
          status: attempt.status as AttemptStatus,
          startedAt: Number(attempt.startedAt),
          finishedAt: attempt.finishedAt === null ? null : Number(attempt.finishedAt),
        }))
        .sort((a, b) => a.number - b.number),
    }
  },
})
