import { z } from 'zod'
import { nameInput } from '@/lib/features/workflows/inputs'
import { standingOf } from '@/lib/features/workflows/steps/standing'
import { ownExecution } from '@/lib/features/workflows/store/access'
import { refOf } from '@/lib/features/workflows/store/execution'
import { tokenFor } from '@/lib/features/workflows/store/tokens'
import { catchUp } from '@/lib/features/workflows/store/transition'
import { defineTool } from '@/lib/gate/tool'
import { fail } from '@/lib/shared/errors'
import { workflowMessages as m } from '@/lib/shared/messages/workflows'
import { parameterTexts as texts, toolTexts } from '@/lib/shared/messages/workflows-tools'
import { described } from '@/lib/shared/schema'
import { asJson, replyFor, replySchema, workflowTool } from './reply'

export const getStatus = defineTool({
  ...workflowTool,
  ...toolTexts.status,
  name: 'workflow_status',
  onByDefault: true,
  effect: 'read',
  input: z.object({
    execution_id: described(nameInput, texts.executionId),
    token: described(z.string().trim().max(100).optional(), texts.statusToken),
  }),
  output: replySchema,
  async run(ctx, { execution_id, token }) {
    const stored = await ownExecution(ctx, execution_id)
    // Looked for before catching up, so that a token which has just expired leads to its step's new one.
    const wanted = stored.run.steps.find((step) => token && tokenFor(stored.id, refOf(step)) === token)
    const execution = await catchUp(ctx, stored, 'begin')
    const isOpen = execution.run.steps.some(({ name, status }) => name === wanted?.name && status === 'running')
    if (token && !isOpen) fail('conflict', m.tokenNotOpen)
    return asJson(await replyFor(ctx, execution, standingOf(execution.run), wanted?.name))
  },
})
