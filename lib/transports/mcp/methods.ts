// What each MCP method answers. The direct path and the SDK's server both call these.
import { type CallToolResult, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server'
import { version } from '@/lib/core/version'
import type { CallOptions } from '@/lib/gate/call-tool'
import type { Caller } from '@/lib/gate/caller'
import type { Gate } from '@/lib/gate/gate'
import { presentable } from '@/lib/gate/refusal'
import { listingOf, type ToolListing } from '@/lib/gate/tool-listing'
import { errorStatus } from '@/lib/shared/errors'
import type { Locale } from '@/lib/shared/i18n'

export const serverInfo = { name: 'gatehouse', version }

export function toProtocolError(error: unknown, locale: Locale, requestId?: string): ProtocolError {
  if (error instanceof ProtocolError) return error
  const refusal = presentable(error, requestId)
  const code = errorStatus[refusal.code] >= 500 ? ProtocolErrorCode.InternalError : ProtocolErrorCode.InvalidParams
  return new ProtocolError(code, refusal.in(locale))
}

export async function listTools(gate: Gate, caller: Caller): Promise<ToolListing[]> {
  const tools = await gate.listedTools(caller)
  return tools.map((tool) => listingOf(tool, caller.company.locale, caller.policy.dottedNames))
}

export async function callTool(
  gate: Gate,
  caller: Caller,
  params: { name: string; arguments?: unknown },
  options: CallOptions,
): Promise<CallToolResult> {
  const outcome = await gate.callTool(caller, params.name, params.arguments, options)
  if (outcome.relayed) return outcome.relayed as CallToolResult
  const content = [{ type: 'text' as const, text: outcome.text }]
  return outcome.ok ? { content, structuredContent: outcome.data, isError: false } : { content, isError: true }
}
