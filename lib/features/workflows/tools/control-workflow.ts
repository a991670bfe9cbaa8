import { z } from 'zod'
import { commentInput, nameInput } from '@/lib/features/workflows/inputs'
import { controlActions } from '@/lib/features/workflows/schema'
import { ownExecution } from '@/lib/features/workflows/store/access'
import { accepted, transition } from '@/lib/features/workflows/store/transition'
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
  }),
  output: replySchema,
  async run(ctx, { execution_id, action, step_name, reason }) {
    const { id } = await ownExecution(ctx, execution_id)
    const command = { type: action, step: step_name || undefined, reason: reason || undefined, by: ctx.caller.name }
    return asJson(await replyFor(ctx, accepted(await transition(ctx, id, command), step_name)))
  },
})
