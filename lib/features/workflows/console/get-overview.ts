import { z } from 'zod'
import { DAY_MS } from '@/lib/core/clock'
import { type Rows, sql } from '@/lib/core/db'
import { nameInput } from '@/lib/features/workflows/inputs'
import { libraryOf } from '@/lib/features/workflows/library/load-library'
import { inView, ownerInView, viewers } from '@/lib/features/workflows/store/access'
import type { Context } from '@/lib/gate/context'
import { defineOperation } from '@/lib/gate/operation'

interface Durations {
  meanMs: number | null
  maxMs: number | null
}
type WorkflowTotals = Durations & {
  workflow: string
  runs: number
  completed: number
  failed: number
  abandoned: number
}
type StepTotals = Durations & { step: string; outputs: number }

const ownedBy = (column: string, ownerId: string | undefined): [string, string[]] =>
  ownerId ? [`AND "${column}" = ?`, [ownerId]] : ['', []]

// Both queries read only a covering index, already in the order of their groups.
function totalsByWorkflow(ctx: Context, since: number): Promise<WorkflowTotals[]> {
  const [condition, owner] = ownedBy('ownerId', ownerInView(ctx))
  const counts = ['completed', 'failed', 'abandoned'].map(
    (state) => `COUNT(*) FILTER (WHERE "state" = '${state}') AS "${state}"`,
  )
  return sql.all(
    `SELECT "workflow", COUNT(*) AS "runs", ${counts.join(', ')},
        AVG("durationMs") FILTER (WHERE "state" = 'completed') AS "meanMs",
        MAX("durationMs") FILTER (WHERE "state" = 'completed') AS "maxMs"
      FROM "WorkflowExecution" WHERE "companyId" = ? AND "createdAt" >= ? ${condition} GROUP BY "workflow" ORDER BY 2 DESC, 1`,
    [ctx.company.id, since, ...owner],
  )
}

async function totalsByStep(ctx: Context, workflow: string, since: number): Promise<StepTotals[]> {
  const [condition, owner] = ownedBy('scope', ownerInView(ctx))
  const rows = await sql.all<StepTotals>(
    `SELECT "step", COUNT("durationMs") AS "outputs", AVG("durationMs") AS "meanMs", MAX("durationMs") AS "maxMs"
      FROM "WorkflowAttempt" WHERE "companyId" = ? AND "workflow" = ? AND "startedAt" >= ? ${condition} GROUP BY "step"`,
    [ctx.company.id, workflow, since, ...owner],
  )
  const phases = (await libraryOf(ctx)).find('workflow', workflow)?.definition?.phases ?? []
  const position = ({ step }: StepTotals): number => phases.findIndex(({ phase }) => phase === step)
  return rows.sort((a, b) => position(a) - position(b))
}

export const getOverview = defineOperation({
  name: 'workflows.overview',
  permission: viewers,
  effect: 'read',
  thread: 'worker',
  input: z.object({ days: z.int().min(1).max(3660).default(30), workflow: nameInput.optional() }),
  async run(ctx, { days, workflow }) {
    const since = Date.now() - days * DAY_MS
    const count = (where: Rows.Prisma.WorkflowExecutionWhereInput): Promise<number> =>
      ctx.db.workflowExecution.count({ where: { ...inView(ctx), ...where } })
    const workflows = await totalsByWorkflow(ctx, since)
    const stepsOf = workflow ?? workflows[0]?.workflow
    return {
      running: await count({ state: 'running', waiting: { not: { gt: 0 } } }),
      paused: await count({ state: 'paused' }),
      waiting: await count({ waiting: { gt: 0 } }),
      workflows,
      stepsOf,
      steps: stepsOf ? await totalsByStep(ctx, stepsOf, since) : [],
    }
  },
})
