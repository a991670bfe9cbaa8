import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { runImport } from './run-import'
import { uploadedImportSchema } from './schema'
import { findUploaded } from './uploaded'

export const applyImport = defineOperation({
  name: 'imports.apply',
  permission: 'member',
  effect: 'write',
  thread: 'bulk',
  input: uploadedImportSchema.extend({ skipRefused: z.boolean().optional() }),
  async run(ctx, { id, ...choices }) {
    const { shape, bytes } = await findUploaded(ctx, id)
    return runImport(ctx, shape, id, { bytes, choices })
  },
})
