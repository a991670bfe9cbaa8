import { type AppError, fail } from '@/lib/shared/errors'
import { translate } from '@/lib/shared/i18n'
import { modelMessages } from '@/lib/shared/messages/models'
import { fitToBudget, historyTokens, preambleTokens, REPLY_TOKENS } from './context-budget'
import type { ChatReply, ChatRequest, Connection } from './conversation'
import { explainFailure, Refusal, withRetries } from './provider-failure'
import type { ChatMessage } from './schema'

const REFUSES_TOOLS =
  /(not|n't) support\w* (the )?['"`]?(tool|function)|(tools?|function.call\w*)\b.{0,40}(not (supported|enabled)|unsupported)|unsupported param\w*\W+tools|tool choice requires/i
const OVERFLOWS =
  /context.(length|window|size)|prompt is too long|range of input length|too many tokens|token limit|input.{0,20}too long/i
const REPLY_LIMIT_TOO_HIGH =
  /max_(completion_)?tokens.{0,60}(too large|range|less than|at most|exceed|<=)|range of max_tokens|in the completion/i

const refusedFor = (error: unknown, reason: RegExp): boolean =>
  error instanceof Refusal && [400, 413, 422].includes(error.status) && reason.test(error.message)

/** Providers refuse calls and results in a request that declares no tools, so those are retold as text. */
function withoutCalls(messages: readonly ChatMessage[]): ChatMessage[] {
  const retold: ChatMessage[] = []
  for (const message of messages) {
    const previous = retold.at(-1)
    const content = message.role === 'tool' ? `[Result of ${message.name}]\n${message.content}` : message.content
    if (message.role === 'user') retold.push(message)
    else if (previous?.role === 'assistant') previous.content = `${previous.content}\n\n${content}`.trim()
    else retold.push({ role: 'assistant', content })
  }
  return retold
}

/** One model for the length of a turn. It remembers what the provider turned out not to accept. */
export class ChatModel<C extends Connection = Connection> {
  private acceptsTools = true
  private budget: number

  constructor(
    readonly connection: C,
    private readonly notices: Set<string>,
  ) {
    this.budget = connection.contextTokens - Math.min(REPLY_TOKENS, Math.floor(connection.contextTokens / 4))
  }

  async complete(request: ChatRequest): Promise<ChatReply> {
    const { requestCompletion } = await import('./langchain-request')
    const { connection } = this
    const { name } = connection
    let refusedTokens = Number.POSITIVE_INFINITY
    let { replyTokens } = request
    for (;;) {
      const tools = this.acceptsTools ? request.tools : []
      const fixedTokens = preambleTokens(request.system, tools)
      const fitted = fitToBudget(request.messages, this.budget - fixedTokens)
      const tokens = historyTokens(fitted)
      if (tokens >= refusedTokens) fail('payload_too_large', modelMessages.tooLong, { name })
      const messages = tools.length > 0 ? fitted : withoutCalls(fitted)
      try {
        const send = () => requestCompletion(connection, { ...request, messages, tools, replyTokens })
        const reply = await withRetries(send, request.signal)
        if (fitted !== request.messages) this.notices.add(translate(request.locale, modelMessages.trimmed))
        return reply
      } catch (error) {
        request.signal?.throwIfAborted()
        // The provider's own limit is then the lower one, and holds without ours.
        if (replyTokens && refusedFor(error, REPLY_LIMIT_TOO_HIGH)) replyTokens = undefined
        else if (refusedFor(error, OVERFLOWS)) {
          refusedTokens = tokens
          this.budget = fixedTokens + Math.floor(tokens / 2)
        } else if (tools.length > 0 && refusedFor(error, REFUSES_TOOLS)) {
          this.acceptsTools = false
          this.notices.add(translate(request.locale, modelMessages.withoutTools, { name }))
        } else throw explainFailure(connection, error)
      }
    }
  }
}

/** Asks the model and, once it has failed, its fallback for the rest of the turn. */
export function withFallback<C extends Connection>(
  primary: C,
  fallback: C | undefined,
  notices: Set<string>,
): (request: ChatRequest) => Promise<ChatReply & { connection: C }> {
  let model = new ChatModel(primary, notices)
  const ask = async (request: ChatRequest) => ({ ...(await model.complete(request)), connection: model.connection })
  return async (request) => {
    try {
      return await ask(request)
    } catch (error) {
      request.signal?.throwIfAborted()
      if (!fallback || model.connection === fallback) throw error
      const reason = (error as AppError).in(request.locale)
      model = new ChatModel(fallback, notices)
      const reply = await ask(request).catch((second: AppError) => {
        request.signal?.throwIfAborted()
        return fail('upstream_failed', modelMessages.bothFailed, { first: reason, second: second.in(request.locale) })
      })
      notices.add(translate(request.locale, modelMessages.usedFallback, { reason, name: fallback.name }))
      return reply
    }
  }
}
