import { z } from 'zod'
import { parameterTexts as texts } from '@/lib/shared/messages/workflows-tools'
import { described } from '@/lib/shared/schema'
import { limits, runners } from './schema'

export const nameInput = z.string().trim().min(1).max(100)
export const commentInput = z.string().trim().max(limits.commentChars)

export const startFields = {
  task: described(z.string().trim().max(limits.taskChars).default(''), texts.task),
  runner: described(z.enum(runners).default('client'), texts.runner),
}
export const tokenBudgetInput = described(z.int().min(1).max(2_000_000_000).optional(), texts.tokenBudget)
