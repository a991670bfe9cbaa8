import { dataDir } from '@/lib/core/setting'
import { type AgentTool, gatedTools } from '@/lib/features/models'
import { type Caller, lastingRef } from '@/lib/gate/caller'
import type { Context } from '@/lib/gate/context'
import { fail } from '@/lib/shared/errors'
import { subagentMessages } from '@/lib/shared/messages/subagents'
import type { Capability } from '@/lib/shared/permissions'
import { fileTools } from './files/file-tools'

// Not other MCP servers, whose "read" tools could carry a file away, nor the tools that start more agents.
const businessCapabilities = new Set<Capability>(['knowledge', 'agent', 'skills', 'notify', 'orders'])

function fileToolsOf({ ref, company }: Caller): AgentTool[] {
  const roots = ref.stdio ? [ref.stdio.root ?? []].flat() : company.fileRoots
  return fileTools({ roots, closedFolders: [dataDir] })
}

/** Looks the grant up again for each call, as the gate does for business tools. */
const underCurrentGrant = (ctx: Context, tool: AgentTool): AgentTool => ({
  ...tool,
  async run(args, signal) {
    const caller = await ctx.gate.identify(lastingRef(ctx.caller))
    const granted = fileToolsOf(caller).find(({ name }) => name === tool.name)
    return granted ? granted.run(args, signal) : fail('forbidden', subagentMessages.grantWithdrawn)
  },
})

const businessTools = (ctx: Context): Promise<AgentTool[]> =>
  gatedTools(ctx, ({ effect, capability }) => effect === 'read' && businessCapabilities.has(capability))

/** What a sub-agent of this caller can use, or those of it that are named. */
export async function agentTools(ctx: Context, names?: readonly string[]): Promise<AgentTool[]> {
  const tools = [...fileToolsOf(ctx.caller).map((tool) => underCurrentGrant(ctx, tool)), ...(await businessTools(ctx))]
  if (!names) return tools
  const known = tools.map(({ name }) => name)
  const unknown = names.find((name) => !known.includes(name))
  if (unknown !== undefined) {
    fail('invalid_input', subagentMessages.unknownTool, { name: unknown, known: known.join(', ') || '-' })
  }
  return tools.filter(({ name }) => names.includes(name))
}
