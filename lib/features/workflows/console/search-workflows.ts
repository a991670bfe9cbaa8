import { z } from 'zod'
import { MAX_DOCUMENT_ID } from '@/lib/core/full-text'
import { ownerInView, viewers } from '@/lib/features/workflows/store/access'
import { searchEverything } from '@/lib/features/workflows/store/search'
import { defineOperation } from '@/lib/gate/operation'

export const searchWorkflows = defineOperation({
  name: 'workflows.search',
  permission: viewers,
  effect: 'read',
  thread: 'worker',
  input: z.object({ query: z.string().max(500), before: z.int().min(1).max(MAX_DOCUMENT_ID).optional() }),
  run: (ctx, { query, before }) => searchEverything(ctx, ownerInView(ctx), query, before),
})
