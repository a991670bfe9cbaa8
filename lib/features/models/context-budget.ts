import type { ToolSpec } from './conversation'
import type { ChatMessage } from './schema'

/** The room that is kept for a reply. */
export const REPLY_TOKENS = 8192
const BYTES_PER_TOKEN = 3
const FRAMING_TOKENS = 8
const CUT_NOTE = '\n[Cut to fit the context. Ask for a smaller part.]'

/** Three bytes a token: about right for Chinese and a little high for English, without any provider's tokeniser. */
export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN)

function messageTokens(message: ChatMessage): number {
  let tokens = FRAMING_TOKENS + estimateTokens(message.content)
  if (message.role !== 'assistant') return tokens
  for (const call of message.toolCalls ?? []) tokens += FRAMING_TOKENS + estimateTokens(call.name + call.arguments)
  return tokens + estimateTokens(message.reasoning ?? '')
}

export const preambleTokens = (system: string | undefined, tools: readonly ToolSpec[]): number =>
  estimateTokens((system ?? '') + JSON.stringify(tools))

export const historyTokens = (messages: readonly ChatMessage[]): number =>
  messages.reduce((sum, message) => sum + messageTokens(message), 0)

/** Where the longest tail within the budget starts, among the messages with the given role. */
function tailStart(messages: readonly ChatMessage[], role: ChatMessage['role'], budget: number): number | undefined {
  let start: number | undefined
  let tokens = 0
  for (let index = messages.length - 1; index >= 0; index--) {
    const message = messages[index] as ChatMessage
    tokens += messageTokens(message)
    if (tokens > budget) break
    if (message.role === role) start = index
  }
  return start
}

function cutResults(group: readonly ChatMessage[], budget: number): ChatMessage[] {
  const results = group.filter((message) => message.role === 'tool')
  const room = budget - historyTokens(group.filter((message) => message.role !== 'tool'))
  const share = Math.floor(room / results.length) - FRAMING_TOKENS
  const bytes = Math.max(0, share - estimateTokens(CUT_NOTE) - 1) * BYTES_PER_TOKEN
  return group.map((message) =>
    message.role === 'tool' && estimateTokens(message.content) > share
      ? { ...message, content: Buffer.from(message.content).toString('utf8', 0, bytes) + CUT_NOTE }
      : message,
  )
}

/**
 * The newest messages within a budget; the same array if all fit. Whole turns go first, then the newest turn's older
 * calls with their results, and last the ends of its latest results. The newest question is never touched.
 */
export function fitToBudget(messages: readonly ChatMessage[], budget: number): readonly ChatMessage[] {
  const firstTurn = tailStart(messages, 'user', budget)
  if (firstTurn !== undefined) return firstTurn === 0 ? messages : messages.slice(firstTurn)

  const questionIndex = messages.findLastIndex((message) => message.role === 'user')
  const question = messages.slice(questionIndex, questionIndex + 1)
  const work = messages.slice(questionIndex + 1)
  if (work.length === 0) return questionIndex === 0 ? messages : question

  const room = budget - historyTokens(question)
  const firstGroup = tailStart(work, 'assistant', room)
  if (firstGroup !== undefined) return [...question, ...work.slice(firstGroup)]
  return [...question, ...cutResults(work.slice(work.findLastIndex(({ role }) => role === 'assistant')), room)]
}
