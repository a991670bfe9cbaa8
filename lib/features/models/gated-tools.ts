import type { Context } from '@/lib/gate/context'
import type { Tool } from '@/lib/gate/tool'
import { listingOf } from '@/lib/gate/tool-listing'
import { fail } from '@/lib/shared/errors'
import { msg } from '@/lib/shared/i18n'
import type { AgentTool } from './conversation'

/** The caller's own tools, for a model to call. Each call passes the gate and is recorded under the current one. */
export async function gatedTools(ctx: Context, wanted: (tool: Tool) => boolean): Promise<AgentTool[]> {
  return (await ctx.usableTools()).filter(wanted).map((tool) => {
    const { name, description = '', inputSchema } = listingOf(tool, ctx.locale)
    return {
      name,
      description,
      parameters: inputSchema,
      async run(args) {
        const outcome = await ctx.callTool(name, args)
        return outcome.ok ? outcome.text : fail(outcome.code, msg(outcome.text, outcome.text))
      },
    }
  })
}
