import { z } from 'zod'
import type { Db } from '@/lib/core/db'
import { discardFiles, keepFile, readFile, storeFile } from '@/lib/core/files'
import { defineOperation, download, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { documentText } from '@/lib/shared/messages/shipments'
import { idSchema, nameSchema } from '@/lib/shared/schema'
import { readDocumentType } from './get-documents'
import { MAX_DOCUMENT_BYTES } from './schema'

/** Removes documents with their files, which ends every link to them. */
export async function dropDocuments(
  db: Db,
  where: { id?: string; orderId?: string; order?: { sample: true } },
): Promise<string[]> {
  const documents = await db.orderDocument.findMany({ where })
  await db.orderDocument.deleteMany({ where })
  await discardFiles(
    db,
    documents.map(({ fileId }) => fileId),
  )
  return documents.map(({ name }) => name)
}

export const uploadDocument = defineOperation({
  name: 'documents.upload',
  permission: ['trade'],
  effect: 'write',
  upload: true,
  input: z.object({ orderId: idSchema, type: nameSchema, name: z.string().trim().min(1).max(255) }),
  async run(ctx, { orderId, name, ...input }) {
    const companyId = ctx.company.id
    const findOrder = async (db: Db) => (await db.shipmentOrder.findFirst({ where: { id: orderId } })) ?? notFound()
    const { jobNo } = await findOrder(ctx.db)
    const type = await readDocumentType(ctx, input.type)
    const { id: fileId, size, sha256 } = await storeFile(companyId, ctx.options.upload ?? [], MAX_DOCUMENT_BYTES)
    if (size === 0) fail('invalid_input', documentText.emptyFile)
    return ctx.change({ action: 'documents.upload', target: name, detail: { jobNo, type } }, async (db) => {
      // The order may have been deleted while the file arrived.
      await findOrder(db)
      const select = { id: true, size: true }
      // Sending a batch again after one of its files failed must not list the others twice.
      const same = await db.orderDocument.findFirst({ where: { orderId, sha256, type, name }, select })
      await (same ? discardFiles(db, [fileId]) : keepFile(db, fileId))
      const data = { id: newId('doc'), companyId, orderId, type, name, size, sha256, fileId }
      return same ?? db.orderDocument.create({ data, select })
    })
  },
})

export const downloadDocument = defineOperation({
  name: 'documents.download',
  permission: ['trade'],
  effect: 'read',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { name, fileId } = (await ctx.db.orderDocument.findFirst({ where: { id } })) ?? notFound()
    return download({ name, contentType: 'application/octet-stream', body: readFile(ctx.company.id, fileId) })
  },
})

export const deleteDocument = defineOperation({
  name: 'documents.delete',
  permission: ['trade'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    await ctx.change(
      (name: string) => ({ action: 'documents.delete', target: name }),
      async (db) => (await dropDocuments(db, { id }))[0] ?? notFound(),
    )
  },
})
