import type { CallToolResult, Tool as McpTool } from '@modelcontextprotocol/client'
import type { OutboundClient } from '@/lib/core/outbound'
import type { JsonObject } from '@/lib/gate/tool'
import { fail } from '@/lib/shared/errors'
import { upstreamMessages as m } from '@/lib/shared/messages/upstreams'
import type { McpTarget } from './connect'
import { isAnswer, withClient } from './connections'
import { CONNECT_TIMEOUT_MS } from './limits'
import { type Remote, upstreamError, withoutSecrets } from './remote'
import type { ToolDefinition } from './schema'

const URL_ELICITATION_REQUIRED = -32042
const CLIENT_CAPABILITY_MISSING = -32021

/** Icons and `_meta` are left behind: they point at resources that we do not relay. */
function toDefinition({
  name,
  title,
  description,
  inputSchema,
  outputSchema,
  annotations,
  execution,
}: McpTool): ToolDefinition {
  const needsTasks = execution?.taskSupport === 'required' || undefined
  // A 2025-era client refuses a whole list over one output schema that is not an object's.
  const output = outputSchema?.type === 'object' ? outputSchema : undefined
  return { name, title, description, inputSchema, outputSchema: output, annotations, needsTasks }
}

export async function listMcpTools(remote: Remote<McpTarget>, http: OutboundClient): Promise<ToolDefinition[]> {
  const options = { cacheMode: 'bypass', timeout: CONNECT_TIMEOUT_MS } as const
  const { tools } = await withClient(remote, http, (client) => client.listTools(undefined, options))
  return tools.map(toDefinition)
}

export async function callMcpTool(
  remote: Remote<McpTarget>,
  http: OutboundClient,
  definition: ToolDefinition,
  args: JsonObject,
): Promise<CallToolResult> {
  if (definition.needsTasks) fail('tool_error', m.needsTasks)
  const result = await withClient(remote, http, (client) => client.relay(definition, args)).catch((error: unknown) => {
    if (!isAnswer(error)) throw upstreamError(remote, error, m.failed)
    const needsClient = error.code === URL_ELICITATION_REQUIRED || error.code === CLIENT_CAPABILITY_MISSING
    if (needsClient) fail('tool_error', m.needsClient)
    fail('tool_error', m.refusedCall, {
      name: remote.name,
      detail: withoutSecrets(remote, error.message).slice(0, 2000),
    })
  })
  return result ?? fail('tool_error', m.needsClient)
}
