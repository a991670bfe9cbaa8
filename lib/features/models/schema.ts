import { z } from 'zod'
import { modelMessages } from '@/lib/shared/messages/models'
import { because, nameSchema } from '@/lib/shared/schema'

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

/** Cost is in whatever currency the company enters its prices. */
export interface Spending extends TokenUsage {
  cost: number
}

export const noSpending: Spending = { inputTokens: 0, outputTokens: 0, cost: 0 }

export const addSpending = (a: Spending, b: Spending): Spending => ({
  inputTokens: a.inputTokens + b.inputTokens,
  outputTokens: a.outputTokens + b.outputTokens,
  cost: a.cost + b.cost,
})

export const modelKinds = ['chat', 'embedding'] as const
export type ModelKind = (typeof modelKinds)[number]

export const usageGroups = ['model', 'key', 'member'] as const

const price = z.number().min(0).max(1_000_000).nullable().default(null)

export const modelFields = z.object({
  name: nameSchema.refine((name) => name !== DEFAULT_MODEL, because(modelMessages.reservedName)),
  kind: z.enum(modelKinds).default('chat'),
  provider: z.enum(providers),
  modelId: z.string().trim().min(1).max(200),
  baseUrl: z.string().trim().max(500).default(''),
  /** Left out, the stored key stays; empty, it is removed. */
  apiKey: z
    .string()
    .trim()
    .max(4000)
    .refine((key) => /^[!-~]*$/.test(key), because(modelMessages.malformedKey))
    .optional(),
  contextTokens: z.int().min(1000).max(100_000_000).default(DEFAULT_CONTEXT_TOKENS),
  streaming: z.boolean().default(false),
  extraBody: z
    .record(z.string(), z.unknown())
    .refine((fields) => JSON.stringify(fields).length <= 10_000, because(modelMessages.extraBodyTooLong))
    .default({}),
  fallback: nameSchema.nullable().default(null),
  inputPrice: price,
  outputPrice: price,
  isDefault: z.boolean().default(false),
})
