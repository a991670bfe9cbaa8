import type { Rows } from '@/lib/core/db'
import { readFile } from '@/lib/core/files'
import type { Context } from '@/lib/gate/context'
import { notFound } from '@/lib/gate/operation'
import { shapeFor } from './kinds'
import type { RowShape } from './row-shape'

export interface Uploaded {
  record: Rows.Import
  shape: RowShape
  bytes(): Promise<Buffer>
}

export async function findUploaded(ctx: Context, id: string): Promise<Uploaded> {
  const record = (await ctx.db.import.findFirst({ where: { id } })) ?? notFound()
  const shape = shapeFor(ctx, record.kind)
  async function bytes(): Promise<Buffer> {
    const chunks: Uint8Array[] = []
    for await (const chunk of readFile(ctx.company.id, record.fileId ?? notFound())) chunks.push(chunk)
    return Buffer.concat(chunks)
  }
  return { record, shape, bytes }
}
