import { z } from 'zod'
import { containing } from '@/lib/core/db'
import { nameInput } from '@/lib/features/workflows/inputs'
import { type ExecutionState, executionStates } from '@/lib/features/workflows/schema'
import { inView, viewers } from '@/lib/features/workflows/store/access'
import type { ExecutionRow } from '@/lib/features/workflows/store/execution'
import { defineOperation } from '@/lib/gate/operation'
import { idSchema, pageFields } from '@/lib/shared/schema'

export const summarize = (row: Omit<ExecutionRow, 'task' | 'run' | 'starter'>) => ({
  id: row.id,
  handle: row.handle,
  workflow: row.workflow,
  title: row.title,
  state: row.state as ExecutionState,
  stepsDone: row.stepsDone,
  stepsTotal: row.stepsTotal,
  waiting: row.waiting,
  currentStep: row.currentStep,
  startedBy: row.startedBy,
  createdAt: Number(row.createdAt),
  durationMs: row.durationMs,
})

export const listExecutions = defineOperation({
  name: 'workflows.list',
  permission: viewers,
  effect: 'read',
  input: z.object({
    state: z.enum([...executionStates, 'awaiting_approval']).optional(),
    workflow: nameInput.optional(),
    search: z.string().trim().max(200).optional(),
    before: idSchema.optional(),
    limit: pageFields.limit,
  }),
  async run(ctx, { state, workflow, search, before, limit }) {
    const rows = await ctx.db.workflowExecution.findMany({
      where: {
        AND: [
          inView(ctx),
          state === 'awaiting_approval' ? { waiting: { gt: 0 } } : { state },
          search ? { OR: ['title', 'handle', 'startedBy'].map((column) => ({ [column]: containing(search) })) } : {},
        ],
        workflow,
        id: { lt: before },
      },
      omit: { task: true, run: true, starter: true },
      orderBy: { id: 'desc' },
      take: limit + 1,
    })
    return { items: rows.slice(0, limit).map(summarize), next: rows.length > limit ? rows[limit - 1]?.id : undefined }
  },
})
