import { z } from 'zod'
import { customerCodeSchema } from '@/lib/features/notify/schema'
import { capabilities, switchStates } from '@/lib/shared/permissions'
import { idSchema, instantSchema, nameSchema } from '@/lib/shared/schema'

export const keySettingsSchema = z
  .object({
    name: nameSchema,
    capabilities: z.array(z.enum(capabilities)).max(50),
    /** Merged into the key's switches. */
    switches: z.record(z.string().max(100), z.enum(switchStates)),
    mcpAccess: z.boolean(),
    ratePerMinute: z.number().int().min(1).max(2_000_000_000).nullable(),
    categoryIds: z.array(idSchema).max(1000).nullable(),
    customerCode: customerCodeSchema.nullable(),
    dottedNames: z.boolean(),
    compactList: z.boolean(),
    expiresAt: instantSchema.nullable(),
  })
  .partial()

export type KeySettings = z.output<typeof keySettingsSchema>
