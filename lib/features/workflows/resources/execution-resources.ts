import type { Rows } from '@/lib/core/db'
import { type EventType, type ExecutionState, stepStatuses } from '@/lib/features/workflows/schema'
import { listedFor, ownExecution, ownScope } from '@/lib/features/workflows/store/access'
import { readEvents } from '@/lib/features/workflows/store/events'
import { attemptId, countSteps, currentStepOf, isoTime, phaseOf } from '@/lib/features/workflows/store/execution'
import { catchUp } from '@/lib/features/workflows/store/transition'
import { replyFor } from '@/lib/features/workflows/tools/reply'
import { uriOf } from '@/lib/features/workflows/uris'
import type { Context } from '@/lib/gate/context'
import { notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { refusalMessages } from '@/lib/shared/messages/workflows'

export async function listOwnExecutions(ctx: Context, limit: number, states?: readonly ExecutionState[]) {
  const rows = await ctx.db.workflowExecution.findMany({
    where: { ...listedFor(ctx), state: states && { in: [...states] } },
    omit: { task: true, run: true, starter: true },
    orderBy: { id: 'desc' },
    take: limit,
  })
  return rows.map((row) => ({
    execution_id: row.handle,
    workflow_name: row.workflow,
    state: row.state,
    task: row.title,
    current_step: row.currentStep,
    needs_approval: row.waiting > 0,
    progress: `${row.stepsDone}/${row.stepsTotal}`,
    created_at: isoTime(row.createdAt),
    updated_at: isoTime(row.updatedAt),
  }))
}

export async function currentStep(ctx: Context, handle: string): Promise<object> {
  const execution = await catchUp(ctx, await ownExecution(ctx, handle), 'begin')
  const reply = await replyFor(ctx, execution)
  const step = execution.run.steps.find(({ name }) => name === reply.step_name) ?? currentStepOf(execution.run)
  return {
    execution_id: handle,
    workflow_name: reply.workflow_name,
    workflow_state: reply.workflow_state,
    current_step: step?.name ?? null,
    step_status: step?.status ?? null,
    agent_name: step ? phaseOf(execution, step.name).agent : null,
    progress: reply.progress,
    continuation_token: reply.continuation_token ?? null,
    agent_content: reply.agent_content ?? null,
    instructions: reply.instructions ?? reply.message,
    ready_steps: reply.ready_steps,
  }
}

export async function workflowStatus(ctx: Context, handle: string): Promise<object> {
  const { run, ...execution } = await ownExecution(ctx, handle)
  return {
    execution_id: handle,
    workflow_name: execution.workflow,
    state: run.state,
    current_step: execution.currentStep,
    started_at: isoTime(run.startedAt),
    updated_at: isoTime(execution.updatedAt),
    completed_at: isoTime(run.finishedAt),
    duration_ms: execution.durationMs,
    steps: { total: run.steps.length, ...Object.fromEntries(stepStatuses.map((one) => [one, countSteps(run, one)])) },
  }
}

/** The steps that have started, each with its latest output. */
export async function stepHistory(ctx: Context, handle: string): Promise<object[]> {
  const execution = await ownExecution(ctx, handle)
  const steps = execution.run.steps.filter(({ attempt }) => attempt > 0)
  const ids = steps.map(({ name, submitted }) => attemptId(execution.id, { step: name, attempt: submitted ?? 0 }))
  const attempts = await ctx.db.workflowAttempt.findMany({
    where: { id: { in: ids } },
    select: { step: true, output: true },
  })
  return steps.map(({ name, status, attempt, startedAt = 0, finishedAt, error }) => ({
    step_name: name,
    agent_name: phaseOf(execution, name).agent,
    status,
    attempt,
    started_at: isoTime(startedAt),
    completed_at: isoTime(finishedAt),
    duration_ms: finishedAt ? finishedAt - startedAt : null,
    output: JSON.parse(attempts.find(({ step }) => step === name)?.output ?? 'null') as unknown,
    error,
  }))
}

const describeArtifact = (row: Omit<Rows.WorkflowArtifact, 'content'>): object => ({
  id: row.id,
  step_name: row.step,
  attempt: row.attempt,
  artifact_type: row.type,
  name: row.name,
  title: row.title,
  content_type: row.contentType,
  size_bytes: row.sizeBytes,
  metadata: JSON.parse(row.metadata) as unknown,
  created_at: isoTime(row.createdAt),
  uri: uriOf('artifact', row.id),
})

export async function workflowArtifacts(ctx: Context, handle: string, step?: string): Promise<object[]> {
  const { id: executionId, run } = await ownExecution(ctx, handle)
  const steps = run.steps.map(({ name }) => name)
  if (step && !steps.includes(step)) fail('not_found', refusalMessages.unknown_step, { step, steps: steps.join(', ') })
  const rows = await ctx.db.workflowArtifact.findMany({
    where: { executionId, step },
    omit: { content: true },
    orderBy: { id: 'asc' },
  })
  return rows.map(describeArtifact)
}

export async function artifact(
  ctx: Context,
  id: string,
  offset = 0,
  limit = Number.POSITIVE_INFINITY,
): Promise<object> {
  const row =
    (await ctx.db.workflowArtifact.findFirst({ where: { id, execution: { ownerId: ctx.caller.ownerId } } })) ??
    notFound()
  // A part never ends between the halves of one character.
  const end = offset + limit + Number((row.content.codePointAt(offset + limit - 1) ?? 0) > 0xffff)
  return {
    ...describeArtifact(row),
    next_offset: end < row.content.length ? end : undefined,
    content: row.content.slice(offset, end),
  }
}

export async function telemetry(
  ctx: Context,
  handle: string | undefined,
  type?: EventType,
  limit = 100,
): Promise<object[]> {
  const whose = handle ? { executionId: (await ownExecution(ctx, handle)).id } : { scope: ownScope(ctx) }
  return (await readEvents(ctx, { ...whose, type, limit })).map((event) => ({
    id: event.id,
    event_type: event.type,
    execution_id: event.handle,
    step_name: event.step,
    agent_name: event.agent,
    metadata: event.metadata,
    created_at: isoTime(event.createdAt),
  }))
}
