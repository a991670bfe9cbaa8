import type { Db, Sql } from '@/lib/core/db'
import { hashToken } from '@/lib/core/secrets'
import { singleton } from '@/lib/core/singleton'
import { advance } from '@/lib/features/workflows/engine/advance'
import type { AttemptChange, Command, Refusal, Run, RunEvent } from '@/lib/features/workflows/engine/types'
import type { Context } from '@/lib/gate/context'
import { notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { refusalMessages } from '@/lib/shared/messages/workflows'
import { attemptId, columnsOf, type Execution, type ExecutionRow, openExecution, phaseOf, scopeOf } from './execution'
import { tokenFor } from './tokens'
import { insertRows, updateRow } from './write-rows'

export interface Applied {
  /** As it is after the command. */
  execution: Execution
  refusal: Refusal | undefined
  now: number
  /** Not yet stored while `alongside` runs, which may add to them. */
  events: RunEvent[]
}

/** Stores whatever else belongs to a transition, in its transaction. */
type Alongside = (applied: Applied, db: Db, sql: Sql) => Promise<void>

const listeners = singleton('server-step-listeners', () => new Set<() => void>())

/** Calls back after a commit in this thread that leaves a server step to claim. Returns how to stop. */
export function onServerStepReady(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function announce({ execution: { claimableAt }, now }: Applied): void {
  if (claimableAt !== null && claimableAt <= now) for (const listener of listeners) listener()
}

async function storeAttempts(sql: Sql, execution: Execution, changes: AttemptChange[], now: number): Promise<void> {
  const { companyId, id: executionId, workflow, run } = execution
  const started = changes.flatMap((change) => {
    if (change.status !== 'running') return []
    const { step, attempt: number, status, ...briefing } = change
    const byClient = run.steps.some(({ name, runner }) => name === step && runner === 'client')
    return {
      ...{ companyId, executionId, workflow, step, number, status },
      scope: scopeOf(execution),
      id: attemptId(executionId, change),
      tokenHash: byClient ? hashToken(tokenFor(executionId, change)) : null,
      startedAt: now,
      briefing: JSON.stringify(briefing),
    }
  })
  await insertRows(sql, 'WorkflowAttempt', started)
  for (const change of changes) {
    if (change.status === 'running') continue
    const ending = { status: change.status, finishedAt: now, ...(change.note !== undefined && { note: change.note }) }
    await updateRow(sql, 'WorkflowAttempt', companyId, attemptId(executionId, change), ending)
  }
}

function storeEvents(sql: Sql, { execution, events, now }: Applied): Promise<void> {
  const { companyId, id: executionId } = execution
  const rows = events.map(({ type, step = null, metadata }) => ({
    ...{ companyId, executionId, type, step },
    scope: scopeOf(execution),
    id: newId('evt'),
    agent: step && phaseOf(execution, step).agent,
    createdAt: now,
    metadata: JSON.stringify(metadata),
  }))
  return insertRows(sql, 'WorkflowEvent', rows)
}

/** For a transaction that holds the execution's row. */
export async function applyCommand(
  sql: Sql,
  before: Execution,
  command: Command,
  now: number,
  alongside?: (applied: Applied) => Promise<void>,
): Promise<Applied> {
  const { run, events, attempts, refusal } = advance(before.pinned.workflow.phases, before.run, command, now)
  const columns = columnsOf(run, now)
  const changed = columns.run !== JSON.stringify(before.run)
  const applied = { execution: changed ? { ...before, ...columns, run } : before, refusal, now, events }
  if (changed) await updateRow(sql, 'WorkflowExecution', before.companyId, before.id, columns)
  await storeAttempts(sql, applied.execution, attempts, now)
  await alongside?.(applied)
  await storeEvents(sql, applied)
  return applied
}

/** Holds the execution's row until the transaction ends. Undefined once it has been deleted. */
export async function lockExecution(sql: Sql, companyId: string, id: string): Promise<ExecutionRow | undefined> {
  const lock =
    'UPDATE "WorkflowExecution" SET "revision" = "revision" + 1 WHERE "companyId" = ? AND "id" = ? RETURNING *'
  return (await sql.all<ExecutionRow>(lock, [companyId, id]))[0]
}

/** Commands on one execution take turns, across processes too, and each commits together with its events. */
export async function transition(
  ctx: Context,
  id: string,
  command: Command | ((run: Run) => Command),
  alongside?: Alongside,
): Promise<Applied> {
  const applied = await ctx.transaction(async (db, sql) => {
    const execution = await openExecution(db, (await lockExecution(sql, ctx.company.id, id)) ?? notFound())
    const chosen = typeof command === 'function' ? command(execution.run) : command
    return applyCommand(sql, execution, chosen, Date.now(), async (result) => alongside?.(result, db, sql))
  })
  announce(applied)
  return applied
}

/** Applies a command that usually changes nothing, without taking the write lock when it does not. */
export async function catchUp(ctx: Context, execution: Execution, type: 'tick' | 'begin'): Promise<Execution> {
  const { events } = advance(execution.pinned.workflow.phases, execution.run, { type }, Date.now())
  return events.length > 0 ? (await transition(ctx, execution.id, { type })).execution : execution
}

/** Throws a refusal. That happens after the commit, which must keep any timeout that was noticed on the way. */
export function accepted({ execution, refusal }: Applied, step = ''): Execution {
  if (!refusal) return execution
  const steps = execution.run.steps.map(({ name, status }) => `${name} (${status})`).join(', ')
  const isInput = refusal === 'unknown_step' || refusal === 'step_needed' || refusal === 'verdict_needed'
  fail(isInput ? 'invalid_input' : 'conflict', refusalMessages[refusal], { state: execution.state, step, steps })
}
