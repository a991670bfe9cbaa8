import { z } from 'zod'
import { publicUrl } from '@/lib/core/config'
import { executionStates } from '@/lib/features/workflows/schema'
import { briefStep } from '@/lib/features/workflows/steps/brief-step'
import { readySteps, type Standing, standingOf } from '@/lib/features/workflows/steps/standing'
import { placeOf } from '@/lib/features/workflows/store/access'
import { type Execution, isOpenOnServer, phaseOf, refOf } from '@/lib/features/workflows/store/execution'
import { tokenFor, tokenPattern } from '@/lib/features/workflows/store/tokens'
import { uriOf } from '@/lib/features/workflows/uris'
import type { Context } from '@/lib/gate/context'
import type { ToolResult } from '@/lib/gate/tool'
import { standingMessages as m } from '@/lib/shared/messages/workflows'

export const workflowTool = { capability: 'workflows', permission: ['workflows'], secrets: tokenPattern } as const

export const asJson = <Data>(data: Data): ToolResult<Data> => ({ text: JSON.stringify(data), data })

export const replySchema = z.object({
  success: z.boolean(),
  execution_id: z.string(),
  workflow_name: z.string(),
  workflow_state: z.enum(executionStates),
  progress: z.string(),
  message: z.string(),
  console_url: z.string(),
  step_name: z.string().optional(),
  agent_name: z.string().optional(),
  continuation_token: z.string().optional(),
  new_token: z.string().optional(),
  ready_steps: z.array(z.object({ step_name: z.string(), agent_name: z.string(), continuation_token: z.string() })),
  awaiting_approval: z.array(z.string()),
  agent_content: z.string().optional(),
  instructions: z.string().optional(),
})
export type Reply = z.output<typeof replySchema>

const consoleUrlOf = (id: string): string => `${publicUrl()}/workflows/executions/${id}`

function explain(ctx: Context, execution: Execution, standing: Standing, step: string | undefined): string {
  const { t } = ctx
  const { handle, root } = execution
  const { state, open } = standing
  if (state === 'completed') {
    return t(m.completed, { history: uriOf('step_history', handle), artifacts: uriOf('workflow_artifacts', handle) })
  }
  if (state !== 'running' && state !== 'failed') return t(m[state])
  const count = readySteps(standing).length
  const waiting = open.filter(({ status }) => status === 'awaiting_approval').map(({ name }) => name)
  const onServer = open.filter(isOpenOnServer).map(({ name }) => name)
  const isElsewhere = execution.process === 'stdio' && root !== placeOf(ctx).root
  const sentences = [
    step && t(m.ready, { step }),
    count > 1 && t(m.parallel, { count }),
    waiting.length > 0 && t(m.waiting, { steps: waiting.join(', ') }),
    onServer.length > 0 && t(isElsewhere ? m.elsewhere : m.server, { steps: onServer.join(', '), root: root ?? '~' }),
    ...open.map(
      ({ name, status, error }) => status === 'failed' && t(m.failedStep, { step: name, reason: error || '-' }),
    ),
  ]
  return sentences.filter(Boolean).join(' ')
}

/** Every tool answers alike: where the run stands, one ready step in full, and a token for each ready step. */
export async function replyFor(
  ctx: Context,
  execution: Execution,
  standing: Standing = standingOf(execution.run),
  wantedStep?: string,
): Promise<Reply> {
  const ready = readySteps(standing)
  const step = ready.find(({ name }) => name === wantedStep) ?? ready[0]
  const brief = step && (await briefStep(ctx, execution, refOf(step)))
  const token = step && tokenFor(execution.id, refOf(step))
  return {
    success: true,
    execution_id: execution.handle,
    workflow_name: execution.workflow,
    workflow_state: standing.state,
    progress: `${standing.done}/${execution.stepsTotal}`,
    message: explain(ctx, execution, standing, step?.name),
    console_url: consoleUrlOf(execution.id),
    step_name: step?.name,
    agent_name: brief?.agentName,
    continuation_token: token,
    new_token: token,
    ready_steps: ready.map((one) => ({
      step_name: one.name,
      agent_name: phaseOf(execution, one.name).agent,
      continuation_token: tokenFor(execution.id, refOf(one)),
    })),
    awaiting_approval: standing.open.filter(({ status }) => status === 'awaiting_approval').map(({ name }) => name),
    agent_content: brief?.agentContent,
    instructions: brief?.instructions,
  }
}
