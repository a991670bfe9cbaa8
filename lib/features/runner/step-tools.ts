import { type AgentTool, gatedTools } from '@/lib/features/models'
import { agentTools } from '@/lib/features/subagents'
import type { Context } from '@/lib/gate/context'
import { fail } from '@/lib/shared/errors'
import { runnerMessages } from '@/lib/shared/messages/runner'

// What a step's instructions point to. Other resources hold step tokens, which must not go to a model's provider.
// The first segment alone chooses a resource, so what follows it needs no check.
const QUOTED_RESOURCE = /^midex:\/\/workflow\/(artifact|workflow_artifacts|step_history|rules)(\/|$)/

/** A sub-agent's tools, and a way to read the rest of an earlier output that the instructions had to cut. */
export async function stepTools(ctx: Context): Promise<AgentTool[]> {
  const readers = await gatedTools(ctx, ({ name }) => name === 'workflow_read')
  const confined = readers.map(
    (tool): AgentTool => ({
      ...tool,
      description: ctx.t(runnerMessages.readsOutputs),
      run: async ({ uri }, signal) =>
        QUOTED_RESOURCE.test(String(uri)) ? tool.run({ uri }, signal) : fail('forbidden', runnerMessages.readsOutputs),
    }),
  )
  return [...(await agentTools(ctx)), ...confined]
}
