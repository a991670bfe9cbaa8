import { z } from 'zod'
import { isUniqueViolation } from '@/lib/core/db'
import { nameInput, startFields, tokenBudgetInput } from '@/lib/features/workflows/inputs'
import { ownExecution, placeOf } from '@/lib/features/workflows/store/access'
import { createExecution, type NewExecution } from '@/lib/features/workflows/store/create-execution'
import type { Execution } from '@/lib/features/workflows/store/execution'
import { catchUp } from '@/lib/features/workflows/store/transition'
import type { Context } from '@/lib/gate/context'
import { defineTool } from '@/lib/gate/tool'
import { fail } from '@/lib/shared/errors'
import { workflowMessages as m } from '@/lib/shared/messages/workflows'
import { parameterTexts as texts, toolTexts } from '@/lib/shared/messages/workflows-tools'
import { because, described } from '@/lib/shared/schema'
import { asJson, replyFor, replySchema, workflowTool } from './reply'

const handleInput = z
  .string()
  .trim()
  .refine((text) => /^([\p{L}\p{N}][\p{L}\p{N}_.:-]{0,99})?$/u.test(text), because(m.handleFormat))

/** A call whose reply was lost asked for the same thing, and its client cannot have done a step since. */
async function repeatedStart(
  ctx: Context,
  handle: string,
  { workflow, task, runner }: NewExecution,
): Promise<Execution> {
  const existing = await ownExecution(ctx, handle)
  const { phases } = existing.pinned.workflow
  const isSame = existing.workflow === workflow && existing.task === task && existing.root === placeOf(ctx).root
  const isUntouched = existing.run.steps.every(
    (step, index) => step.runner === (phases[index]?.runner ?? runner) && !(step.runner === 'client' && step.submitted),
  )
  if (!isSame || !isUntouched || existing.state === 'abandoned') fail('conflict', m.executionExists, { id: handle })
  return catchUp(ctx, existing, 'begin')
}

export const startWorkflow = defineTool({
  ...workflowTool,
  ...toolTexts.start,
  name: 'workflow_start',
  dottedName: 'workflow.start',
  onByDefault: false,
  effect: 'write',
  input: z.object({
    workflow_name: described(nameInput, texts.workflowName),
    execution_id: described(handleInput.optional(), texts.newExecutionId),
    ...startFields,
    token_budget: tokenBudgetInput,
  }),
  output: replySchema,
  async run(ctx, { workflow_name: workflow, execution_id, task, runner, token_budget: tokenBudget }) {
    const handle = execution_id || undefined
    const wanted = { workflow, task, runner, handle, tokenBudget }
    const execution = await createExecution(ctx, wanted).catch((error: unknown) => {
      if (handle && isUniqueViolation(error)) return repeatedStart(ctx, handle, wanted)
      throw error
    })
    return asJson(await replyFor(ctx, execution))
  },
})
