import { z } from 'zod'
import { permissions } from '@/lib/shared/permissions'
import { idSchema, instantSchema, nameSchema } from '@/lib/shared/schema'

export const INVITATION_DAYS = 7
export const MAX_OWN_KEYS = 10

/** `invited` has no password: the member is new, or an admin reset it. */
export const memberStates = ['active', 'invited', 'suspended'] as const
export type MemberState = (typeof memberStates)[number]

const categoryIdsSchema = z.array(idSchema).max(1000).nullable()

export const roleSettingsSchema = z.object({
  name: nameSchema,
  permissions: z.array(z.enum(permissions)).max(100),
  readCategoryIds: categoryIdsSchema.optional(),
  writeCategoryIds: categoryIdsSchema.optional(),
})

export const auditFilterSchema = z
  .object({
    q: z.string().trim().max(100),
    /** The part of an action before its dot. */
    area: z.string().regex(/^\w{1,50}$/),
    from: instantSchema,
    to: instantSchema,
  })
  .partial()

export type AuditFilter = z.output<typeof auditFilterSchema>

export const MAX_RETENTION_DAYS = 36_500
/** Null means for ever. */
export const retentionSchema = z.number().int().min(1).max(MAX_RETENTION_DAYS).nullable()

export const meters = ['tokens', 'points', 'notifications'] as const
