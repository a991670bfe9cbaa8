import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  Client,
  isCallToolResult,
  type Tool as McpTool,
  PROTOCOL_VERSION_META_KEY,
} from '@modelcontextprotocol/client'
import { MODERN_REVISION, version } from '@/lib/core/version'
import type { JsonObject } from '@/lib/gate/tool'
import { HttpTransport } from './http-transport'
import { CALL_TIMEOUT_MS } from './limits'
import type { ToolDefinition } from './schema'

export const clientInfo = { name: 'gatehouse', version }

const envelope = {
  [PROTOCOL_VERSION_META_KEY]: MODERN_REVISION,
  [CLIENT_INFO_META_KEY]: clientInfo,
  [CLIENT_CAPABILITIES_META_KEY]: {},
}

export class RelayClient extends Client {
  private ask({ name, inputSchema }: ToolDefinition, args: JsonObject): Promise<unknown> {
    const { transport } = this
    const modern = this.getProtocolEra() === 'modern'
    // The SDK knows how to copy arguments into headers, which a 2026-era schema can ask for.
    if (transport instanceof HttpTransport && !(modern && JSON.stringify(inputSchema).includes('"x-mcp-header"'))) {
      return transport.callDirectly({ name, arguments: args, _meta: modern ? envelope : undefined })
    }
    // Given a definition, the SDK never retries; given no output schema, it leaves judging the result to the caller.
    const toolDefinition = { name, inputSchema } as McpTool
    return this.callTool(
      { name, arguments: args },
      { toolDefinition, timeout: CALL_TIMEOUT_MS, allowInputRequired: true },
    )
  }

  /** Undefined where the server wants input from the client first. */
  async relay(definition: ToolDefinition, args: JsonObject): Promise<CallToolResult | undefined> {
    const answer = await this.ask(definition, args)
    const { resultType, content = [], ...rest } = (answer ?? {}) as JsonObject
    if (resultType === 'input_required') return undefined
    const result = { content, ...rest }
    if (answer && isCallToolResult(result)) return result
    throw new Error('the answer is not a tool result')
  }
}
