import { z } from 'zod'
import type { ChatMessage, Spending } from '@/lib/features/models/schema'
import { parameterMessages } from '@/lib/shared/messages/subagents'
import { described } from '@/lib/shared/schema'

const LONGEST_TEXT = 1_000_000

export const messageText = z.string().trim().min(1).max(LONGEST_TEXT)
export const modelName = z.string().max(200).optional()
export const systemPromptField = described(z.string().max(LONGEST_TEXT).optional(), parameterMessages.systemPrompt)
// Lists show ids in backticks, which get copied along.
export const sessionIdField = described(
  z
    .string()
    .overwrite((id) => id.replaceAll('`', '').trim())
    .min(1)
    .max(100),
  parameterMessages.sessionId,
)

export type TurnStatus = 'running' | 'done' | 'failed'

export interface TurnContent {
  startedAt: string
  /** The user's message first. A turn that is not done has those so far, and the model never sees them again. */
  messages: ChatMessage[]
  notices: string[]
  usage: Spending
  model?: string
  error?: string
}

export interface SessionTurn extends TurnContent {
  number: number
  status: TurnStatus
}

const usageOutput = z.object({ input_tokens: z.number(), output_tokens: z.number(), total_tokens: z.number() })

export const answerOutput = z.object({
  status: z.enum(['done', 'running']),
  answer: z.string(),
  session_id: z.string().optional(),
  model: z.string().optional(),
  notices: z.array(z.string()).optional(),
  tool_calls: z.array(z.object({ name: z.string(), arguments: z.string(), failed: z.boolean() })).optional(),
  usage: usageOutput.optional(),
  message_count: z.number().optional(),
})
export type AnswerOutput = z.infer<typeof answerOutput>
