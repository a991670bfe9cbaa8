import { z } from 'zod'
import { commentInput, nameInput, tokenBudgetInput } from '@/lib/features/workflows/inputs'
import { controlActions } from '@/lib/features/workflows/schema'
import { ownExecution } from '@/lib/features/workflows/store/access'
import { control } from '@/lib/features/workflows/store/control'
import { defineTool } from '@/lib/gate/tool'
import { parameterTexts as texts, toolTexts } from '@/lib/shared/messages/workflows-tools'
import { described } from '@/lib/shared/schema'
import { asJson, replyFor, replySchema, workflowTool } from './reply'

export const controlWorkflow = defineTool({
  ...workflowTool,
  ...toolTexts.control,
  name: 'workflow_control',
  onByDefault: false,
  effect: 'write',
  input: z.object({
    execution_id: described(nameInput, texts.executionId),
    action: z.enum(controlActions),
    step_name: described(z.string().trim().max(100).optional(), texts.stepName),
    reason: described(commentInput.optional(), texts.reason),
    token_budget: tokenBudgetInput,
  }),
  output: replySchema,
  async run(ctx, { execution_id, action, step_name: step, reason, token_budget: tokenBudget }) {
    const { id } = await ownExecution(ctx, execution_id)
    return asJson(await replyFor(ctx, await control(ctx, id, { action, step, reason, tokenBudget })))
  },
})
