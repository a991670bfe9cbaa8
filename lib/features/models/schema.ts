export const providers = ['openai', 'anthropic'] as const
export type Provider = (typeof providers)[number]

export const officialUrls: Record<Provider, string> = {
  openai: 'https://api.openai.com/v1',
  anthropic: 'https://api.anthropic.com',
}

export const DEFAULT_MODEL = '_default'
export const DEFAULT_CONTEXT_TOKENS = 128_000

export interface ToolCall {
  id: string
  name: string
  /** As the model wrote them, which is not always JSON. */
  arguments: string
}

export interface AssistantMessage {
  role: 'assistant'
  content: string
  toolCalls?: ToolCall[]
  /** Some providers refuse a tool loop unless their reasoning comes back to them. */
  reasoning?: string
  /** Anthropic's signed thinking blocks, which must come back unchanged. */
  thinking?: Record<string, unknown>[]
  /** The registry name of the model that wrote this. Reasoning goes back to that model only. */
  model?: string
}

export interface ToolMessage {
  role: 'tool'
  content: string
  toolCallId: string
  name: string
  isError?: boolean
}

export type ChatMessage = { role: 'user'; content: string } | AssistantMessage | ToolMessage

export interface TokenUsage {
  inputTokens: number
  outputTokens: number
}
