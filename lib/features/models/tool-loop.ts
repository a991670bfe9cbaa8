import { isAppError } from '@/lib/shared/errors'
import { type Locale, translator } from '@/lib/shared/i18n'
import { modelMessages } from '@/lib/shared/messages/models'
import { withFallback } from './complete-chat'
import { historyTokens, preambleTokens } from './context-budget'
import type { AgentTool, Connection } from './conversation'
import type { AssistantMessage, ChatMessage, TokenUsage, ToolCall, ToolMessage } from './schema'
import { parseArguments } from './tool-arguments'

export const DEFAULT_ITERATIONS = 10
const CALLS_PER_REPLY = 20
const RESULT_CHARACTERS = 60_000

export interface RequestSize {
  /** An estimate. */
  inputTokens: number
  /** The most that input and reply can be together. */
  contextTokens: number
}

export interface TurnRequest {
  system?: string
  /** The history, ending with the user's new message. */
  messages: readonly ChatMessage[]
  tools?: readonly AgentTool[]
  /** The most requests that the turn may make of the model. */
  maxIterations?: number
  signal?: AbortSignal
  /** Runs before each request. It may return the longest reply to allow, or throw to end the turn. */
  beforeRequest?(size: RequestSize): Promise<number | undefined>
  /** Hears of all that the turn has added, before the model's calls run and again with their results. */
  onProgress?(added: readonly ChatMessage[]): void
}

export interface Turn {
  answer: string
  /** False where the model said nothing, and `answer` only tells why. */
  answered: boolean
  /** What the turn added. Every call has its result, so the history stays valid. */
  messages: ChatMessage[]
  /** Things the caller should know: a fallback, a trimmed history, a limit reached. */
  notices: string[]
  /** The model that gave the answer. */
  model: string
}

export interface LoopOptions<C extends Connection> extends TurnRequest {
  model: C
  fallback?: C
  locale: Locale
  afterRequest?(model: C, usage: TokenUsage): Promise<void>
}

async function answerCall(call: ToolCall, index: number, { tools = [], signal }: TurnRequest): Promise<ToolMessage> {
  const result = { role: 'tool', toolCallId: call.id, name: call.name } as const
  const refuse = (reason: string): ToolMessage => ({ ...result, content: `Error: ${reason}`, isError: true })
  if (index >= CALLS_PER_REPLY) return refuse(`at most ${CALLS_PER_REPLY} calls run at once. Ask again.`)
  const tool = tools.find(({ name }) => name === call.name)
  if (!tool) return refuse(`there is no tool "${call.name}". Tools: ${tools.map(({ name }) => name).join(', ')}`)
  const args = parseArguments(call.arguments)
  if (!args) return refuse('the arguments are not a JSON object. Call the tool again with valid JSON.')
  try {
    const text = (await tool.run(args, signal)) || '(empty)'
    if (text.length <= RESULT_CHARACTERS) return { ...result, content: text }
    const start = text.slice(0, RESULT_CHARACTERS).toWellFormed()
    return { ...result, content: `${start}\n[Cut at ${RESULT_CHARACTERS} of ${text.length} characters.]` }
  } catch (error) {
    if (isAppError(error)) return refuse(error.message)
    throw error
  }
}

/** Asks the model, runs the tools that it calls, and asks again, until it answers in words. */
export async function runToolLoop<C extends Connection>(options: LoopOptions<C>): Promise<Turn> {
  const { system, tools = [], maxIterations = DEFAULT_ITERATIONS, signal, locale } = options
  const t = translator(locale)
  const notices = new Set<string>()
  const ask = withFallback(options.model, options.fallback, notices)
  const added: ChatMessage[] = []
  const contextTokens = Math.max(options.model.contextTokens, options.fallback?.contextTokens ?? 0)

  for (let iteration = 1; ; iteration++) {
    signal?.throwIfAborted()
    const answerNow = iteration >= maxIterations
    const messages = [...options.messages, ...added]
    const inputTokens = Math.min(preambleTokens(system, tools) + historyTokens(messages), contextTokens)
    const replyTokens = await options.beforeRequest?.({ inputTokens, contextTokens })
    const request = { system, messages, tools, answerNow, replyTokens, signal, locale }
    const { message, usage, cutOff, connection } = await ask(request)
    await options.afterRequest?.(connection, usage)

    if (message.toolCalls && !answerNow) {
      options.onProgress?.([...added, message])
      const results = await Promise.all(message.toolCalls.map((call, index) => answerCall(call, index, options)))
      added.push(message, ...results)
      options.onProgress?.([...added])
      continue
    }
    const stoppedEarly = answerNow && (iteration > 1 || message.toolCalls)
    const shortfall = stoppedEarly ? t(modelMessages.outOfIterations, { count: maxIterations }) : undefined
    const spentBudget = replyTokens !== undefined && usage.outputTokens >= replyTokens
    if (cutOff) notices.add(t(spentBudget ? modelMessages.cutToBudget : modelMessages.cutOff))
    if (shortfall) notices.add(shortfall)
    // An empty message in the history would make providers refuse every later turn.
    const said = message.content.trim()
    const answer = said || shortfall || t(modelMessages.emptyReply)
    const final: AssistantMessage = { role: 'assistant', content: answer, model: connection.name }
    return { answer, answered: said !== '', messages: [...added, final], notices: [...notices], model: connection.name }
  }
}
