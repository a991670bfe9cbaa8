// What a runner of `runner: server` steps needs. Pass a context of the execution's company, such as `gate.contextFor`.
import { sql } from '@/lib/core/db'
import type { CallerRef } from '@/lib/gate/caller'
import type { Context } from '@/lib/gate/context'
import { notFound } from '@/lib/gate/operation'
import type { AttemptRef, Command, Run, Step } from './engine/types'
import { limits } from './schema'
import { briefStep, type StepBrief } from './steps/brief-step'
import { type StepOutput, storable } from './steps/output'
import { type OpenAttempt, submitOutput } from './steps/submit-output'
import { attemptId, isOpenOnServer, phaseOf, refOf, scopeOf } from './store/execution'
import { accepted, transition } from './store/transition'

export interface Claim extends OpenAttempt {
  claim: number
}

export interface ClaimedStep extends StepBrief {
  claim: Claim
  stepName: string
  /** The workflow and the step, as people read them. */
  title: string
  model: string | undefined
  needsVerdict: boolean
  /** For `gate.resume`, which gives the starter's rights as they are now. */
  starter: CallerRef
  /** The call that started the run, as the parent of the calls that its steps make. */
  parentCallId: string | undefined
  tokenBudget: number | null
  /** How many of the run's server steps are open, this one included. */
  branches: number
}

export interface RunnerProcess {
  process: 'server' | 'stdio'
  /** On stdio, only runs of this company that were started in this folder are found. */
  root?: string | null
  companyId?: string
  limit: number
}

/** Across companies, the longest waiting first. */
export function findClaimableRuns({
  process,
  root,
  companyId,
  limit,
}: RunnerProcess): Promise<{ companyId: string; executionId: string }[]> {
  const wanted = { process, companyId, root: process === 'stdio' ? (root ?? '') : undefined }
  const given = Object.entries(wanted).filter((entry): entry is [string, string] => entry[1] !== undefined)
  const conditions = given.map(([column]) => `AND COALESCE("${column}", '') = ?`).join(' ')
  return sql.all(
    `SELECT "companyId", "id" AS "executionId" FROM "WorkflowExecution" WHERE "claimableAt" <= ? ${conditions}
      ORDER BY "claimableAt" LIMIT ?`,
    [Date.now(), ...given.map(([, value]) => value), limit],
  )
}

const isFree = (step: Step): boolean => isOpenOnServer(step) && (step.lease?.until ?? 0) <= Date.now()

/** Takes one ready step for `leaseMs`. Call it again for the next parallel branch. */
export async function claimStep(ctx: Context, executionId: string, leaseMs: number): Promise<ClaimedStep | undefined> {
  let chosen: AttemptRef | undefined
  const choose = (run: Run): Command => {
    const step = run.steps.find(isFree)
    chosen = step && refOf(step)
    return step ? { type: 'claim', ...refOf(step), leaseMs } : { type: 'tick' }
  }
  const { execution, refusal, now } = await transition(ctx, executionId, choose, async (applied, db) => {
    if (!chosen || applied.refusal) return
    const where = { id: attemptId(executionId, chosen) }
    await db.workflowAttempt.updateMany({ where, data: { startedAt: applied.now } })
  })
  const step = execution.run.steps.find(({ name }) => name === chosen?.step)
  if (refusal || !step?.lease) return undefined
  const phase = phaseOf(execution, step.name)
  return {
    ...(await briefStep(ctx, execution, refOf(step))),
    claim: { ...refOf(step), executionId, scope: scopeOf(execution), startedAt: now, claim: step.lease.claim },
    stepName: step.name,
    title: `${execution.pinned.workflow.title ?? execution.workflow}: ${phase.title ?? step.name}`,
    model: phase.model,
    needsVerdict: phase.onChangesRequested !== undefined,
    ...(JSON.parse(execution.starter) as Pick<ClaimedStep, 'starter' | 'parentCallId'>),
    tokenBudget: execution.tokenBudget,
    branches: execution.run.steps.filter(isOpenOnServer).length,
  }
}

/** False once the step was abandoned, retried, timed out or taken over: stop then. */
export async function renewClaim(ctx: Context, claim: Claim, leaseMs: number): Promise<boolean> {
  return !(await transition(ctx, claim.executionId, { ...claim, type: 'renew', leaseMs })).refusal
}

/** Hands the step back for any runner to take at once. Like a lapsed lease, this uses up no retry. */
export const releaseClaim = (ctx: Context, claim: Claim): Promise<boolean> => renewClaim(ctx, claim, 0)

/** False where the attempt is no longer open. Throws if a verdict is needed and missing. */
export async function completeClaim(ctx: Context, claim: Claim, output: StepOutput): Promise<boolean> {
  const applied = await submitOutput(ctx, claim, output)
  if (applied.refusal === 'verdict_needed') accepted(applied, claim.step)
  return !applied.refusal
}

/** `final` skips the phase's retries, for a cause that trying again cannot cure. */
export async function failClaim(
  ctx: Context,
  claim: Claim,
  cause: string,
  { final }: { final?: boolean } = {},
): Promise<void> {
  const reason = storable(cause.slice(0, limits.commentChars))
  await transition(ctx, claim.executionId, { ...claim, type: 'give_up', reason, final })
}

export interface Usage {
  sessionId?: string
  model?: string
  tokens?: number
  cost?: number
}

/** Adds to the attempt and to the run, and returns the tokens that the run has used in all. */
export function recordUsage(
  ctx: Context,
  claim: Claim,
  { sessionId, model, tokens = 0, cost = 0 }: Usage,
): Promise<number> {
  const data = { tokens: { increment: tokens }, cost: { increment: cost } }
  return ctx.transaction(async (db) => {
    const where = { id: claim.executionId }
    const [execution = notFound()] = await db.workflowExecution.updateManyAndReturn({
      where,
      data,
      select: { tokens: true },
    })
    await db.workflowAttempt.updateMany({
      where: { id: attemptId(claim.executionId, claim) },
      data: { ...data, sessionId, model },
    })
    return execution.tokens
  })
}
