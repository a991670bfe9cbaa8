import { z } from 'zod'
import { storeFile } from '@/lib/core/files'
import { cleanText, excerpt } from '@/lib/core/tables'
import { defineOperation } from '@/lib/gate/operation'
import { newId } from '@/lib/shared/ids'
import { tableLimits } from '@/lib/shared/tables'
import { shapeFor } from './kinds'
import { kindSchema } from './schema'

export const uploadImport = defineOperation({
  name: 'imports.upload',
  permission: 'member',
  effect: 'write',
  thread: 'worker',
  upload: true,
  input: z.object({ kind: kindSchema, name: z.string().max(1000) }),
  async run(ctx, { kind, name }) {
    shapeFor(ctx, kind)
    const companyId = ctx.company.id
    const file = await storeFile(companyId, ctx.options.upload ?? [], tableLimits.bytes)
    const id = newId('imp')
    await ctx.db.import.create({
      data: { id, companyId, kind, fileName: excerpt(cleanText(name), 200), fileId: file.id },
    })
    return { id }
  },
})
