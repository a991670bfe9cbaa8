import {
  AIMessage,
  type AIMessageChunk,
  type BaseMessage,
  type ContentBlock,
  HumanMessage,
  SystemMessage,
  ToolMessage,
} from '@langchain/core/messages'
import type { ChatGeneration } from '@langchain/core/outputs'
import { newId } from '@/lib/shared/ids'
import { historyTokens, preambleTokens } from './context-budget'
import type { ChatReply, ChatRequest, Endpoint } from './conversation'
import type { AssistantMessage, ChatMessage, ToolCall } from './schema'
import { parseArguments } from './tool-arguments'

// A session can move between providers, and Anthropic refuses ids that others issue, such as "functions.grep:0".
const wireId = (id: string, { provider }: Endpoint): string =>
  provider === 'anthropic' ? id.replace(/[^\w-]/g, '_') : id

function toMessage(message: ChatMessage, endpoint: Endpoint): BaseMessage {
  const { content } = message
  if (message.role === 'user') return new HumanMessage({ content })
  if (message.role === 'tool') return new ToolMessage({ content, tool_call_id: wireId(message.toolCallId, endpoint) })
  const thinking = endpoint.provider === 'anthropic' && message.model === endpoint.name ? message.thinking : undefined
  return new AIMessage({
    content: thinking
      ? ([...thinking, ...(content ? [{ type: 'text', text: content }] : [])] as ContentBlock[])
      : content,
    // Malformed arguments go back as {}: servers that parse the history refuse anything else.
    tool_calls: (message.toolCalls ?? []).map(({ id, name, arguments: args }) => ({
      id: wireId(id, endpoint),
      name,
      args: parseArguments(args) ?? {},
    })),
  })
}

export function toLangChain({ system, messages }: ChatRequest, endpoint: Endpoint): BaseMessage[] {
  return [...(system ? [new SystemMessage(system)] : []), ...messages.map((message) => toMessage(message, endpoint))]
}

interface CallPart {
  index?: number
  id?: string
  name?: string
  args?: string
}

/** Reads the arguments as written. LangChain's parsed form repairs a cut-off call into a different, valid one. */
function callParts(message: AIMessage | AIMessageChunk): CallPart[] {
  if ('tool_call_chunks' in message) return message.tool_call_chunks ?? []
  const written = message.additional_kwargs.tool_calls?.map(({ id, function: call }) => ({
    id,
    name: call.name,
    args: typeof call.arguments === 'string' ? call.arguments : JSON.stringify(call.arguments),
  }))
  const parts = written ?? message.tool_calls?.map(({ id, name, args }) => ({ id, name, args: JSON.stringify(args) }))
  return (parts ?? []).map((part, index) => ({ ...part, index }))
}

/** A part continues the latest call at its index, unless it brings both a name and another id. */
function mergeCalls(parts: CallPart[]): ToolCall[] {
  const calls: ToolCall[] = []
  const open = new Map<number | undefined, ToolCall>()
  for (const { index, id, name, args } of parts) {
    let call = open.get(index)
    if (!call || (id && name && id !== call.id)) {
      call = { id: id ?? '', name: '', arguments: '' }
      open.set(index, call)
      calls.push(call)
    }
    call.name ||= name ?? ''
    call.arguments += args ?? ''
  }
  const taken = new Set([''])
  for (const call of calls) {
    if (taken.has(call.id)) call.id = newId('call')
    taken.add(call.id)
  }
  return calls
}

function mergeThinking(messages: BaseMessage[]): Record<string, unknown>[] {
  const blocks = new Map<unknown, Record<string, unknown>>()
  for (const { content } of messages) {
    for (const { index, ...part } of typeof content === 'string' ? [] : (content as ContentBlock[])) {
      if (part.type !== 'thinking' && part.type !== 'redacted_thinking') continue
      const earlier = blocks.get(index)
      const thinking = `${earlier?.thinking ?? ''}${part.thinking ?? ''}`
      blocks.set(index ?? Symbol(), earlier ? { ...earlier, ...part, thinking } : part)
    }
  }
  return [...blocks.values()]
}

export const finishReason = ({ generationInfo, message }: ChatGeneration): string | undefined =>
  generationInfo?.finish_reason ?? (message.additional_kwargs.stop_reason as string | undefined)

/** One reply from a whole generation, or from all the chunks of a streamed one. */
export function toReply(parts: ChatGeneration[], request: ChatRequest, endpoint: Endpoint): ChatReply {
  const messages = parts.map((part) => part.message as AIMessage | AIMessageChunk)
  const toolCalls = mergeCalls(messages.flatMap(callParts))
  const thinking = mergeThinking(messages)
  const reasoning = messages
    .map(({ additional_kwargs }) => additional_kwargs.reasoning_content)
    .filter((text) => typeof text === 'string')
  const message: AssistantMessage = {
    role: 'assistant',
    model: endpoint.name,
    content: messages.map(({ text }) => text).join(''),
    ...(toolCalls.length > 0 && { toolCalls }),
    ...(toolCalls.length > 0 && reasoning.length > 0 && { reasoning: reasoning.join('') }),
    ...(toolCalls.length > 0 && thinking.length > 0 && { thinking }),
  }
  // Some local servers report no usage. An estimate keeps budgets and quotas working for them.
  const reported = messages.findLast(({ usage_metadata }) => usage_metadata)?.usage_metadata
  const usage = {
    inputTokens:
      reported?.input_tokens || preambleTokens(request.system, request.tools) + historyTokens(request.messages),
    outputTokens: reported?.output_tokens || historyTokens([message]),
  }
  return { message, usage, cutOff: parts.some((part) => /^(length|max_tokens)$/.test(finishReason(part) ?? '')) }
}
