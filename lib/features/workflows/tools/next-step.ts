import { z } from 'zod'
import { sql } from '@/lib/core/db'
import { hashToken } from '@/lib/core/secrets'
import { nameInput } from '@/lib/features/workflows/inputs'
import type { AttemptStatus } from '@/lib/features/workflows/schema'
import { outputOrText, type StepOutput } from '@/lib/features/workflows/steps/output'
import type { Standing } from '@/lib/features/workflows/steps/standing'
import { hashOutput, type OpenAttempt, submitOutput } from '@/lib/features/workflows/steps/submit-output'
import { ownExecution } from '@/lib/features/workflows/store/access'
import { accepted } from '@/lib/features/workflows/store/transition'
import type { Context } from '@/lib/gate/context'
import { defineTool } from '@/lib/gate/tool'
import { fail } from '@/lib/shared/errors'
import { workflowMessages as m } from '@/lib/shared/messages/workflows'
import { parameterTexts as texts, toolTexts } from '@/lib/shared/messages/workflows-tools'
import { described } from '@/lib/shared/schema'
import { asJson, type Reply, replyFor, replySchema, workflowTool } from './reply'

interface TokenAttempt extends OpenAttempt {
  handle: string
  status: AttemptStatus
  outputHash: string | null
  standing: string | null
}

async function attemptOf({ company, caller }: Context, token: string): Promise<TokenAttempt> {
  const [attempt] = await sql.often<TokenAttempt>(
    `SELECT a."executionId", a."scope", a."step", a."number" AS "attempt", a."startedAt", a."status", a."outputHash",
        a."standing", e."handle"
      FROM "WorkflowAttempt" a JOIN "WorkflowExecution" e ON e."companyId" = a."companyId" AND e."id" = a."executionId"
      WHERE a."tokenHash" = ? AND a."companyId" = ? AND e."ownerId" = ?`,
    [hashToken(token), company.id, caller.ownerId],
  )
  return attempt ?? fail('not_found', m.unknownToken)
}

/** The same output gets the reply that it got the first time. */
async function answerClosed(ctx: Context, attempt: TokenAttempt, output: StepOutput): Promise<Reply> {
  const { step, status, handle: id, standing } = attempt
  if (!standing) fail('conflict', m.lapsedToken, { status, step, id })
  if (attempt.outputHash !== hashOutput(output)) fail('conflict', m.spentToken, { step, id })
  return replyFor(ctx, await ownExecution(ctx, id), JSON.parse(standing) as Standing)
}

export const nextStep = defineTool({
  ...workflowTool,
  ...toolTexts.next,
  name: 'workflow_next_step',
  dottedName: 'workflow.next_step',
  onByDefault: false,
  effect: 'write',
  input: z.object({ token: described(nameInput, texts.token), output: described(outputOrText, texts.output) }),
  output: replySchema,
  async run(ctx, { token, output }) {
    const attempt = await attemptOf(ctx, token)
    if (attempt.status !== 'running') return asJson(await answerClosed(ctx, attempt, output))
    const applied = await submitOutput(ctx, attempt, output)
    // Another call or the clock got there first, between the look-up and the lock.
    if (applied.refusal === 'stale_attempt') return asJson(await answerClosed(ctx, await attemptOf(ctx, token), output))
    return asJson(await replyFor(ctx, accepted(applied, attempt.step)))
  },
})
