import type { BaseChatModel } from '@langchain/core/language_models/chat_models'
import type { ChatGeneration } from '@langchain/core/outputs'
import type { ChatReply, ChatRequest, Connection, Fetch } from './conversation'
import { finishReason, toLangChain, toReply } from './langchain-messages'
import { baseUrlOf, throughSdk } from './provider-failure'

// The real key is added by providerFetch. Given none, the SDKs would look for one in the environment.
const PLACEHOLDER_KEY = 'unused'

/** Lowers the limit that a request has, or else sets the field that LangChain chose for this model. */
function replyLimit(body: object, { replyTokens }: ChatRequest): object {
  if (replyTokens === undefined) return {}
  const fields = Object.entries(body).filter(([name]) => name === 'max_tokens' || name === 'max_completion_tokens')
  const given = fields.filter(([, tokens]) => typeof tokens === 'number')
  return Object.fromEntries(
    (given.length > 0 ? given : fields).map(([name, tokens]) => [name, Math.min(tokens ?? replyTokens, replyTokens)]),
  )
}

/** The completions class, since ChatOpenAI sends some model ids to /v1/responses, which compatible servers lack. */
async function openaiClient(connection: Connection, request: ChatRequest, fetch: Fetch): Promise<BaseChatModel> {
  const { ChatOpenAICompletions } = await import('@langchain/openai')
  const client = new ChatOpenAICompletions({
    model: connection.modelId,
    apiKey: PLACEHOLDER_KEY,
    maxRetries: 0,
    configuration: { baseURL: baseUrlOf(connection), fetch: fetch as typeof globalThis.fetch, logLevel: 'off' },
  })
  // LangChain drops reasoning_content on the way out, and overwrites extra fields such as max_tokens.
  const send = client.completionWithRetry.bind(client)
  const offset = request.system ? 1 : 0
  client.completionWithRetry = ((body: Parameters<typeof send>[0], options: Parameters<typeof send>[1]) => {
    request.messages.forEach((message, index) => {
      if (message.role !== 'assistant' || message.reasoning === undefined || message.model !== connection.name) return
      Object.assign(body.messages[index + offset] as object, { reasoning_content: message.reasoning })
    })
    const whole = { ...body, ...connection.extraBody, messages: body.messages, stream: body.stream }
    return send({ ...whole, ...replyLimit(whole, request) }, options)
  }) as typeof send
  return client
}

async function anthropicClient(connection: Connection, request: ChatRequest, fetch: Fetch): Promise<BaseChatModel> {
  const { ChatAnthropic } = await import('@langchain/anthropic')
  const { stream: _stream, messages: _messages, ...extraBody } = connection.extraBody
  const client = new ChatAnthropic({
    model: connection.modelId,
    apiKey: PLACEHOLDER_KEY,
    anthropicApiUrl: baseUrlOf(connection),
    maxRetries: 0,
    clientOptions: { fetch: fetch as typeof globalThis.fetch, logLevel: 'off', timeout: 600_000 },
  })
  const limit = replyLimit({ max_tokens: client.maxTokens, ...extraBody }, request)
  return Object.assign(client, { invocationKwargs: { ...extraBody, ...limit } })
}

const clients = { openai: openaiClient, anthropic: anthropicClient }

/**
 * One request, with no retry. It enters LangChain below `invoke`, whose callbacks would send the conversation to
 * LangSmith if the inherited environment asked for tracing, and whose streaming downloads a tokeniser.
 */
export function requestCompletion(connection: Connection, request: ChatRequest): Promise<ChatReply> {
  return throughSdk(connection, async (fetch) => {
    const client = await clients[connection.provider](connection, request, fetch)
    const messages = toLangChain(request, connection)
    const tools = request.tools.map(({ name, description, parameters }) => ({
      type: 'function',
      function: { name, description, parameters },
    }))
    const options = {
      signal: request.signal,
      ...(tools.length > 0 && { tools, tool_choice: request.answerNow ? 'none' : undefined }),
    }

    if (!connection.streaming) {
      const { generations } = await client._generate(messages, options)
      if (generations.length === 0) throw new Error('the reply is not a chat completion; check the base URL')
      return toReply(generations.slice(0, 1), request, connection)
    }
    const chunks: ChatGeneration[] = []
    for await (const chunk of client._streamResponseChunks(messages, options)) chunks.push(chunk)
    if (!chunks.some(finishReason)) throw new Error('the stream ended early')
    return toReply(chunks, request, connection)
  })
}
