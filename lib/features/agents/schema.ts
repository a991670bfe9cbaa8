import { z } from 'zod'
import { idSchema, nameSchema } from '@/lib/shared/schema'

export const agentLimits = { agents: 100, instructions: 20_000, message: 8000 } as const

export const agentFields = {
  name: nameSchema,
  instructions: z.string().trim().max(agentLimits.instructions).default(''),
  /** Null for the default model. */
  model: z.string().trim().max(200).nullable().default(null),
  /** Null for every category. */
  categoryIds: z.array(idSchema).max(1000).nullable().default(null),
  enabled: z.boolean().default(true),
  isDefault: z.boolean().default(false),
}

export const sourceSchema = z.object({
  id: z.string(),
  question: z.string(),
  category: z.string().nullable(),
  score: z.number().nullable(),
  sample: z.boolean().optional(),
})
export type Source = z.output<typeof sourceSchema>
