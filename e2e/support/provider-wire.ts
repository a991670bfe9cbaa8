// The two providers' wire formats, as the loopback provider reads and writes them.
import type { Loose } from './installation'

export type WireFormat = 'openai' | 'anthropic'

export interface SeenMessage {
  role: 'user' | 'assistant' | 'tool'
  text: string
  callIds: string[]
  /** For a tool result, the call that it answers. */
  answers?: string
}

export interface Completion {
  text: string
  reasoning?: string
  calls: { id: string; name: string; arguments: string }[]
  usage: { input: number; output: number }
}

const textOf = (content: Loose): string =>
  typeof content === 'string' ? content : (content ?? []).map((block: Loose) => block.text ?? '').join('')
const pieces = (text: string): string[] => text.match(/[\s\S]{1,7}/gu) ?? []

export function readConversation(format: WireFormat, body: Loose): { system: string; messages: SeenMessage[] } {
  const isSystem = (message: Loose) => message.role === 'system' || message.role === 'developer'
  const messages = body.messages
    .filter((message: Loose) => !isSystem(message))
    .flatMap((message: Loose) => {
      const blocks = Array.isArray(message.content) ? message.content : []
      const results = blocks.filter((block: Loose) => block.type === 'tool_result')
      if (results.length > 0) {
        return results.map((block: Loose) => ({
          role: 'tool',
          text: textOf(block.content),
          callIds: [],
          answers: block.tool_use_id,
        }))
      }
      const calls = message.tool_calls ?? blocks.filter((block: Loose) => block.type === 'tool_use')
      const callIds = calls.map((call: Loose) => call.id)
      return { role: message.role, text: textOf(message.content), callIds, answers: message.tool_call_id }
    })
  return { system: textOf(format === 'anthropic' ? body.system : body.messages.find(isSystem)?.content), messages }
}

/** What real providers answer 400 to. */
export function findFault(format: WireFormat, messages: SeenMessage[], hasTools: boolean): string | undefined {
  if (messages[0]?.role !== 'user') return 'the first message must be from the user'
  let open = new Set<string>()
  for (const message of messages) {
    if (message.role === 'tool') {
      if (!open.delete(message.answers ?? '')) return 'a result must follow the call that it answers'
      continue
    }
    if (open.size > 0) break
    if (!message.text && message.callIds.length === 0) return 'a message must have content'
    if (message.callIds.some((id) => !id)) return 'a call must have an id'
    if (format === 'anthropic' && message.callIds.some((id) => !/^[\w-]+$/.test(id))) return 'a call id is malformed'
    if (format === 'anthropic' && message.callIds.length > 0 && !hasTools) return 'calls need definitions'
    open = new Set(message.callIds)
    if (open.size < message.callIds.length) return 'call ids must be unique'
  }
  return open.size > 0 ? 'every call must be followed by its result' : undefined
}

const openaiUsage = ({ usage }: Completion) => ({
  prompt_tokens: usage.input,
  completion_tokens: usage.output,
  total_tokens: usage.input + usage.output,
})

function openaiBody(model: string, reply: Completion) {
  const calls = reply.calls.map(({ id, ...call }) => ({ id, type: 'function', function: call }))
  const message = {
    role: 'assistant',
    content: reply.text || null,
    reasoning_content: reply.reasoning,
    tool_calls: calls.length > 0 ? calls : undefined,
  }
  const choices = [{ index: 0, message, finish_reason: calls.length > 0 ? 'tool_calls' : 'stop' }]
  return { id: 'chatcmpl-1', object: 'chat.completion', model, choices, usage: openaiUsage(reply) }
}

/** Later chunks of a call carry an empty id, as Qwen's do. */
function openaiEvents(model: string, reply: Completion): string[] {
  const event = (fields: object) =>
    `data: ${JSON.stringify({ id: 'chatcmpl-1', object: 'chat.completion.chunk', model, ...fields })}\n\n`
  const delta = (fields: object, finish_reason: string | null = null) =>
    event({ choices: [{ index: 0, delta: fields, finish_reason }] })
  const call = (index: number, id: string, fields: object) =>
    delta({ tool_calls: [{ index, id, type: 'function', function: fields }] })
  return [
    delta({ role: 'assistant', content: '' }),
    ...pieces(reply.reasoning ?? '').map((part) => delta({ content: null, reasoning_content: part })),
    ...pieces(reply.text).map((part) => delta({ content: part })),
    ...reply.calls.flatMap(({ id, name, arguments: args }, index) => [
      call(index, id, { name, arguments: '' }),
      ...pieces(args).map((part) => call(index, '', { arguments: part })),
    ]),
    delta({}, reply.calls.length > 0 ? 'tool_calls' : 'stop'),
    event({ choices: [], usage: openaiUsage(reply) }),
    'data: [DONE]\n\n',
  ]
}

function anthropicBody(model: string, reply: Completion) {
  const content = [
    ...(reply.reasoning ? [{ type: 'thinking', thinking: reply.reasoning, signature: 'signed' }] : []),
    ...(reply.text ? [{ type: 'text', text: reply.text }] : []),
    ...reply.calls.map(({ id, name, arguments: args }) => ({
      type: 'tool_use',
      id,
      name,
      input: JSON.parse(args || '{}'),
    })),
  ]
  const stop_reason = reply.calls.length > 0 ? 'tool_use' : 'end_turn'
  const usage = { input_tokens: reply.usage.input, output_tokens: reply.usage.output }
  return { id: 'msg_1', type: 'message', role: 'assistant', model, content, stop_reason, usage }
}

function anthropicBlock(block: Loose): [start: object, deltas: object[]] {
  if (block.type === 'text') {
    return [{ ...block, text: '' }, pieces(block.text).map((text) => ({ type: 'text_delta', text }))]
  }
  if (block.type === 'tool_use') {
    const parts = pieces(JSON.stringify(block.input))
    return [{ ...block, input: {} }, parts.map((partial_json) => ({ type: 'input_json_delta', partial_json }))]
  }
  const thoughts = pieces(block.thinking).map((thinking) => ({ type: 'thinking_delta', thinking }))
  return [{ type: 'thinking', thinking: '' }, [...thoughts, { type: 'signature_delta', signature: block.signature }]]
}

function anthropicEvents(model: string, reply: Completion): string[] {
  const event = (type: string, fields = {}) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`
  const { content, stop_reason, usage, ...message } = anthropicBody(model, reply)
  return [
    event('message_start', { message: { ...message, content: [], usage: { ...usage, output_tokens: 1 } } }),
    ...content.flatMap((block, index) => {
      const [start, deltas] = anthropicBlock(block)
      return [
        event('content_block_start', { index, content_block: start }),
        ...deltas.map((delta) => event('content_block_delta', { index, delta })),
        event('content_block_stop', { index }),
      ]
    }),
    event('message_delta', { delta: { stop_reason }, usage: { output_tokens: usage.output_tokens } }),
    event('message_stop'),
  ]
}

export const writers = {
  openai: { body: openaiBody, events: openaiEvents },
  anthropic: { body: anthropicBody, events: anthropicEvents },
}
