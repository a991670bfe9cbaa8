import type { CallToolResult } from '@modelcontextprotocol/client'
import { z } from 'zod'
import { companyDb, type Rows } from '@/lib/core/db'
import { outbound } from '@/lib/core/outbound'
import { singleton } from '@/lib/core/singleton'
import type { Context } from '@/lib/gate/context'
import type { JsonObject, Tool, ToolResult } from '@/lib/gate/tool'
import { fail } from '@/lib/shared/errors'
import { msg } from '@/lib/shared/i18n'
import { upstreamMessages as m } from '@/lib/shared/messages/upstreams'
import { callMcpTool } from './call-mcp'
import { callApiTool } from './call-openapi'
import { MAX_CALLS_AT_ONCE } from './limits'
import { openRemote, type Remote, withoutSecrets } from './remote'
import type { ToolDefinition } from './schema'

const anyObject = z.record(z.string(), z.unknown())
const callsInProgress = singleton('upstream-calls', () => new Map<string, number>())

/** Only the arguments go upstream: nothing of the caller's request, and so none of their credentials. */
async function relay(
  ctx: Context,
  remote: Remote,
  definition: ToolDefinition,
  args: JsonObject,
): Promise<CallToolResult> {
  const count = (change: number): unknown =>
    callsInProgress.set(remote.id, (callsInProgress.get(remote.id) ?? 0) + change)
  if (callsInProgress.get(remote.id) === MAX_CALLS_AT_ONCE)
    fail('rate_limited', m.busy, { name: remote.name, limit: MAX_CALLS_AT_ONCE })
  const http = outbound(ctx.company.outboundAllow)
  const { target } = remote
  count(1)
  try {
    if (target.kind === 'openapi') return await callApiTool({ ...remote, target }, http, definition, args)
    return await callMcpTool({ ...remote, target }, http, definition, args)
  } finally {
    count(-1)
  }
}

function toResult(remote: Remote, answer: CallToolResult): ToolResult {
  const content = answer.content.map((part) =>
    answer.isError && part.type === 'text' ? { ...part, text: withoutSecrets(remote, part.text) } : part,
  )
  const { structuredContent } = answer
  const text = content.map((part) => (part.type === 'text' ? part.text : `[${part.type}]`)).join('\n')
  const relayed = { ...answer, content }
  // The 2026 era allows any JSON here, and 2025-era clients only an object.
  if (structuredContent !== undefined && !anyObject.safeParse(structuredContent).success) {
    relayed.structuredContent = { result: structuredContent }
  }
  return { text: text || JSON.stringify(structuredContent ?? ''), data: relayed, relayed }
}

function toTool(remote: Remote, roleIds: string[], row: Rows.UpstreamTool): Tool {
  const definition: ToolDefinition = JSON.parse(row.pinned)
  const { http: _, needsTasks: __, ...listing } = definition
  const { description = '' } = definition
  // For people, on the consent page and a key's switches. Few servers give a title, but many a description as short.
  const title = definition.title ?? (/^.{1,60}$/u.test(description) ? description : row.remoteName)
  return {
    name: row.name,
    title: msg(title, title),
    description: msg(description, description),
    capability: 'upstreams',
    onByDefault: false,
    roleIds,
    // Whatever the tool says of itself.
    effect: 'external',
    input: anyObject,
    output: anyObject,
    relayedListing: listing,
    withheld: row.changed === null ? undefined : m.withheld,
    run: async (ctx, args) => toResult(remote, await relay(ctx, remote, definition, args as JsonObject)),
  }
}

/** From the stored catalogue alone, so that an upstream that is down hides nothing and slows nobody. */
export async function relayedTools(companyId: string): Promise<Tool[]> {
  const upstreams = await companyDb(companyId).upstream.findMany({ include: { tools: { where: { gone: false } } } })
  const tools = upstreams.flatMap((upstream) => {
    const remote = openRemote(upstream)
    return upstream.tools.map((row) => toTool(remote, upstream.roleIds as string[], row))
  })
  return tools.sort((a, b) => (a.name < b.name ? -1 : 1))
}
