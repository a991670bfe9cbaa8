import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { pageFields } from '@/lib/shared/schema'
import { findCalls } from './find-calls'
import { callFilterSchema } from './schema'
import { describeCall, visibleTo } from './visibility'

export const listCalls = defineOperation({
  name: 'calls.list',
  permission: 'member',
  effect: 'read',
  thread: 'worker',
  input: callFilterSchema.extend({
    limit: pageFields.limit,
    before: z
      .string()
      .regex(/^call_[0-9a-z]{22}$/)
      .optional(),
  }),
  async run(ctx, { limit, before, ...filter }) {
    const calls = await findCalls(ctx.company.id, visibleTo(ctx, filter), limit + 1, before)
    const items = calls.slice(0, limit).map((call) => {
      const { arguments: _, result: __, ...summary } = describeCall(ctx, call)
      return summary
    })
    return { items, next: calls.length > limit ? (items.at(-1)?.id ?? null) : null }
  },
})
