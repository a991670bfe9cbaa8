import type { Locale } from '@/lib/shared/i18n'
import type { AssistantMessage, ChatMessage, Provider, TokenUsage } from './schema'

/** Everything needed to call one model. */
export interface Endpoint {
  name: string
  provider: Provider
  modelId: string
  /** Absent for the provider's own service. */
  baseUrl?: string
  apiKey?: string
  contextTokens: number
  streaming: boolean
  extraBody: Record<string, unknown>
}

export type Fetch = (url: string, init: RequestInit) => Promise<Response>

export interface Connection extends Endpoint {
  fetch: Fetch
}

export interface ToolSpec {
  name: string
  description: string
  /** JSON Schema of a flat object. */
  parameters: Record<string, unknown>
}

export interface AgentTool extends ToolSpec {
  /** An AppError is shown to the model as the call's result; any other error ends the turn. */
  run(args: Record<string, unknown>, signal?: AbortSignal): Promise<string>
}

export interface ChatRequest {
  system?: string
  messages: readonly ChatMessage[]
  tools: readonly ToolSpec[]
  /** The tools stay declared, since the history refers to them, but the model is told to answer in words. */
  answerNow?: boolean
  /** The longest reply that the caller can pay for. It never raises the model's own limit. */
  replyTokens?: number
  signal?: AbortSignal
  locale: Locale
}

export interface ChatReply {
  message: AssistantMessage
  usage: TokenUsage
  cutOff: boolean
}
