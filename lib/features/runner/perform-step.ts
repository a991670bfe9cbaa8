import { mayDelegate, requireSubagents } from '@/lib/features/models'
import { converse, insertSession, type TurnOptions } from '@/lib/features/subagents'
import { type ClaimedStep, recordUsage, type StepOutput } from '@/lib/features/workflows'
import type { Context } from '@/lib/gate/context'
import { fail } from '@/lib/shared/errors'
import { msg } from '@/lib/shared/i18n'
import { runnerMessages } from '@/lib/shared/messages/runner'
import { readReport, verdictOf } from './read-report'
import { stepTools } from './step-tools'
import type { TokenBudget } from './token-budget'

const ITERATIONS = 25

/** The starter's rights as they are now, which must still cover what they started. */
async function resumeStarter(company: Context, step: ClaimedStep, signal?: AbortSignal): Promise<Context> {
  const ctx = await company.gate.resume(step.starter, { signal }, step.parentCallId)
  if (!(await mayDelegate(ctx, 'workflow_start', 'workflows'))) fail('forbidden', runnerMessages.starterLostRight)
  await requireSubagents(ctx)
  return ctx
}

/** Has a sub-agent do the step, in a session of its own that the monitor shows. */
export async function performStep(
  company: Context,
  step: ClaimedStep,
  budget: TokenBudget,
  signal: AbortSignal,
): Promise<StepOutput> {
  const { claim, stepName, needsVerdict } = step
  const ctx = await resumeStarter(company, step, signal)
  const session = await insertSession(ctx, {
    model: step.model,
    systemPrompt: step.agentContent,
    title: step.title,
    executionId: claim.executionId,
  })
  budget.learn(await recordUsage(company, claim, { sessionId: session.id, model: session.modelLabel }))

  const options: TurnOptions = {
    tools: await stepTools(ctx),
    maxIterations: ITERATIONS,
    async beforeRequest(size) {
      const replyTokens = await budget.reserve(step, size, signal)
      await resumeStarter(company, step)
      return replyTokens
    },
    async onUsage({ inputTokens, outputTokens, cost }, model) {
      budget.learn(await recordUsage(company, claim, { model, tokens: inputTokens + outputTokens, cost }))
      budget.release(step)
    },
  }
  const askVerdict = ctx.t(runnerMessages.askVerdict)
  const turn = await converse(
    ctx,
    session,
    needsVerdict ? `${step.instructions}\n\n${askVerdict}` : step.instructions,
    options,
  )
  if (!turn.answered) fail('upstream_failed', msg(turn.answer, turn.answer))

  const output = readReport(stepName, turn.answer, turn.notices)
  if (!needsVerdict) return { ...output, verdict: undefined }
  const verdict =
    output.verdict ?? verdictOf((await converse(ctx, session, askVerdict, { ...options, tools: [] })).answer)
  return verdict ? { ...output, verdict } : fail('upstream_failed', runnerMessages.noVerdict)
}
