import { z } from 'zod'
import { msg } from '@/lib/shared/i18n'
import { because } from '@/lib/shared/schema'

/** What an integer column holds on both databases. */
export const MAX_LIMIT = 2_000_000_000

const limit = (least: number) => z.number().int().min(least).max(MAX_LIMIT).nullable()

export const planNameSchema = z
  .string()
  .trim()
  .refine(
    (name) => /^[\p{L}\p{N}_-]{1,50}$/u.test(name),
    because(msg('use 1 to 50 letters, digits, hyphens or underscores', '须为 1～50 位文字、数字、连字符或下划线')),
  )

/** A null limit means no limit. */
export const planSettingsSchema = z.object({
  mcp: z.boolean(),
  flagshipTools: z.boolean(),
  callsPerMinute: limit(1),
  knowledgeEntries: limit(0),
  monthlyTokens: limit(0),
  monthlyPoints: limit(0),
  monthlyNotifications: limit(0),
})
