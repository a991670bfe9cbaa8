import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { findUploaded } from './uploaded'

export const getProgress = defineOperation({
  name: 'imports.progress',
  permission: 'member',
  effect: 'read',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { status, position, total } = (await findUploaded(ctx, id)).record
    return { status: status as 'open' | 'saving' | 'done', position, total }
  },
})
