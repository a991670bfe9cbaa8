import { LRUCache } from 'lru-cache'
import type { Db, Rows } from '@/lib/core/db'
import type { Phase, Pinned } from '@/lib/features/workflows/definitions/types'
import { nextClaimable, nextDeadline } from '@/lib/features/workflows/engine/advance'
import type { AttemptRef, Run, Step } from '@/lib/features/workflows/engine/types'

/** Prisma reads times as bigints, and plain SQL as numbers. */
export type ExecutionRow = {
  [Column in keyof Rows.WorkflowExecution]: bigint extends Rows.WorkflowExecution[Column]
    ? Rows.WorkflowExecution[Column] | number
    : Rows.WorkflowExecution[Column]
}

export interface Execution extends Omit<ExecutionRow, 'run'> {
  run: Run
  pinned: Pinned
}

// A pin is named by its content, so it can never be stale, whichever company's row it came from.
const pins = new LRUCache<string, Pinned>({ maxSize: 20_000_000 })

export async function openExecution(db: Db, row: ExecutionRow): Promise<Execution> {
  let pinned = pins.get(row.pinHash)
  if (!pinned) {
    const { definitions } = await db.workflowPin.findFirstOrThrow({ where: { hash: row.pinHash } })
    pinned = JSON.parse(definitions) as Pinned
    pins.set(row.pinHash, pinned, { size: definitions.length })
  }
  return { ...row, run: JSON.parse(row.run) as Run, pinned }
}

export const attemptId = (executionId: string, { step, attempt }: AttemptRef): string =>
  `${executionId}/${step}/${attempt}`

/** Whose lists an execution's events, totals and search hits appear in. Each folder on stdio has its own. */
export const scopeOf = ({ ownerId, process, root }: Pick<Execution, 'ownerId' | 'process' | 'root'>): string =>
  process === 'stdio' ? `${ownerId}:${root ?? ''}` : ownerId

export const refOf = ({ name, attempt }: Pick<Step, 'name' | 'attempt'>): AttemptRef => ({ step: name, attempt })

/** For a step that the execution is known to have. */
export const phaseOf = ({ pinned }: Execution, step: string): Phase =>
  pinned.workflow.phases.find(({ phase }) => phase === step) as Phase

export const isOpenOnServer = ({ runner, status }: Pick<Step, 'runner' | 'status'>): boolean =>
  runner === 'server' && status === 'running'

export const countSteps = (run: Run, status: Step['status']): number =>
  run.steps.filter((step) => step.status === status).length

export const currentStepOf = (run: Run): Step | undefined =>
  (['running', 'awaiting_approval', 'failed'] as const)
    .map((status) => run.steps.find((step) => step.status === status))
    .find(Boolean)

export const isoTime = (time: number | bigint | null | undefined): string | null =>
  time === null || time === undefined ? null : new Date(Number(time)).toISOString()

/** Every column that follows from the engine's state. */
export const columnsOf = (run: Run, now: number) => ({
  state: run.state,
  stepsTotal: run.steps.length,
  stepsDone: countSteps(run, 'completed'),
  waiting: countSteps(run, 'awaiting_approval'),
  currentStep: currentStepOf(run)?.name ?? null,
  deadlineAt: nextDeadline(run) ?? null,
  claimableAt: nextClaimable(run) ?? null,
  updatedAt: now,
  durationMs: run.finishedAt && run.startedAt ? run.finishedAt - run.startedAt : null,
  run: JSON.stringify(run),
})
