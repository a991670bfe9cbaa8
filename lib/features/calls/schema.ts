import { z } from 'zod'
import { callSources, callStatuses } from '@/lib/shared/calls'
import { idSchema, instantSchema } from '@/lib/shared/schema'

export const callFilterSchema = z
  .object({
    from: instantSchema,
    to: instantSchema,
    keyId: idSchema,
    memberId: idSchema,
    tool: z.string().max(100),
    source: z.enum(callSources),
    status: z.enum(callStatuses),
  })
  .partial()

export type CallFilter = z.output<typeof callFilterSchema>
