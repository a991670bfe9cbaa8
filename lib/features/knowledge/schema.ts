import { z } from 'zod'
import { idSchema } from '@/lib/shared/schema'

export const knowledgeLimits = {
  question: 1000,
  answer: 20_000,
  similar: 100,
  category: 100,
  categories: 1000,
} as const

export const questionSchema = z.string().trim().min(1).max(knowledgeLimits.question)
export const answerSchema = z.string().trim().min(1).max(knowledgeLimits.answer)
export const similarSchema = z.array(z.string().trim().max(knowledgeLimits.question)).max(knowledgeLimits.similar)
export const categoryNameSchema = z.string().trim().max(knowledgeLimits.category)

export const entryFields = {
  question: questionSchema,
  answer: answerSchema,
  similar: similarSchema.default([]),
  /** By name. The console makes the category if it is new. */
  category: categoryNameSchema.nullish(),
}

/** The `categoryId` that filters for entries without one. */
export const UNCATEGORIZED = 'none'

export const entryFilterFields = { search: z.string().trim().max(200).optional(), categoryId: idSchema.optional() }

/** Entries by id, or all that a filter matches, provided that they are as many as the user saw. */
export const selectionSchema = z.union([
  z.object({ ids: z.array(idSchema).min(1).max(200) }),
  z.object({ filter: z.object(entryFilterFields), count: z.number().int().min(1) }),
])
export type Selection = z.output<typeof selectionSchema>

export const foundEntrySchema = z.object({
  id: z.string(),
  question: z.string(),
  answer: z.string(),
  category: z.string().nullable(),
  score: z.number().nullable(),
  sample: z.boolean().optional(),
})
export type FoundEntry = z.output<typeof foundEntrySchema>

/** Below this the best hit is more often wrong than right. */
export const WEAK_SCORE = 0.25

/** The embedding score's share of the blended score, until a measurement sets it. */
export const DEFAULT_BLEND = 0.5

/** Shares, from 0 to 1, of held-out questions whose entry came first and among the first five. */
export interface Accuracy {
  top1: number
  top5: number
}

export interface Measurement {
  at: string
  questions: number
  builtIn: Accuracy
  /** These three are absent without an embedding model. */
  embedding?: Accuracy
  blended?: Accuracy
  blend?: number
}
