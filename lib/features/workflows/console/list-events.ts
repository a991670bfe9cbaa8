import { z } from 'zod'
import { eventTypes } from '@/lib/features/workflows/schema'
import { ownerInView, viewedExecution, viewers } from '@/lib/features/workflows/store/access'
import { readEvents } from '@/lib/features/workflows/store/events'
import { defineOperation } from '@/lib/gate/operation'
import { idSchema, pageFields } from '@/lib/shared/schema'

export const listEvents = defineOperation({
  name: 'workflows.events',
  permission: viewers,
  effect: 'read',
  input: z.object({
    executionId: idSchema.optional(),
    step: z.string().max(100).optional(),
    type: z.enum(eventTypes).optional(),
    before: idSchema.optional(),
    limit: pageFields.limit,
  }),
  async run(ctx, { executionId, step, limit, ...filter }) {
    const whose = executionId
      ? { executionId: (await viewedExecution(ctx, executionId)).id, step }
      : { scope: ownerInView(ctx) }
    const events = await readEvents(ctx, { ...whose, ...filter, limit: limit + 1 })
    return { items: events.slice(0, limit), next: events.length > limit ? events[limit - 1]?.id : undefined }
  },
})
