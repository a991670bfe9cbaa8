import { z } from 'zod'
import { nameInput } from '@/lib/features/workflows/inputs'
import { INPUT_BUDGET, storedProse } from '@/lib/features/workflows/steps/handoff'
import { attemptId, openExecution, phaseOf, refOf } from '@/lib/features/workflows/store/execution'
import { defineOperation } from '@/lib/gate/operation'

const MAX_EXECUTIONS = 100
const PREVIEW_CHARS = 4000

/**
 * The longest waiting come first. `execution` is an id, or the execution_id that a client chose.
 * `inFull` gives each output as later steps will read it, artifacts included, for a reader who has no console.
 */
export const listApprovals = defineOperation({
  name: 'workflows.approvals',
  permission: ['approvals'],
  effect: 'read',
  input: z.object({ execution: nameInput.optional(), inFull: z.boolean().default(false) }),
  async run({ db }, { execution: wanted, inFull }) {
    const where = { waiting: { gt: 0 }, OR: wanted ? [{ id: wanted }, { handle: wanted }] : undefined }
    const rows = await db.workflowExecution.findMany({ where, orderBy: { updatedAt: 'asc' }, take: MAX_EXECUTIONS })
    const waiting = (await Promise.all(rows.map((row) => openExecution(db, row)))).flatMap((execution) =>
      execution.run.steps
        .filter(({ status }) => status === 'awaiting_approval')
        .map((step) => ({ id: attemptId(execution.id, refOf(step)), execution, step })),
    )
    const outputs = await db.workflowAttempt.findMany({
      where: { id: { in: waiting.map(({ id }) => id) } },
      select: { id: true, output: !inFull, handoff: inFull },
    })
    const most = inFull ? INPUT_BUDGET : PREVIEW_CHARS
    const items = waiting.map(({ id, execution, step }) => {
      const { handle, workflow, title, startedBy } = execution
      const stored = outputs.find((one) => one.id === id)
      const output = stored?.handoff ?? storedProse(stored?.output)
      return {
        ...{ id, executionId: execution.id, handle, workflow, title, startedBy, ...refOf(step) },
        agent: phaseOf(execution, step.name).agent,
        atLoopLimit: step.atLoopLimit ?? false,
        since: step.finishedAt ?? 0,
        preview: output.length > most ? `${output.slice(0, most)}…` : output,
      }
    })
    const { _sum } = await db.workflowExecution.aggregate({ where, _sum: { waiting: true } })
    return { items, total: _sum.waiting ?? 0 }
  },
})
