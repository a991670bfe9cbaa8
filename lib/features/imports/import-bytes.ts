import type { Context } from '@/lib/gate/context'
import type { ImportKind } from '@/lib/gate/import-kind'
import { newId } from '@/lib/shared/ids'
import { shapeFor } from './kinds'
import { type RunChoices, runImport } from './run-import'
import type { ImportResult } from './schema'

/**
 * Imports a file that is already in hand, without storing it: for the CLI, downloads and edits.
 * It reads on this thread, so give a large file a worker.
 */
export async function importBytes(
  ctx: Context,
  kind: ImportKind | string,
  bytes: Buffer,
  { fileName, ...choices }: RunChoices & { fileName?: string } = {},
): Promise<ImportResult> {
  const shape = shapeFor(ctx, kind)
  const { name } = shape.kind
  const id = newId('imp')
  await ctx.db.import.create({ data: { id, companyId: ctx.company.id, kind: name, fileName: fileName ?? name } })
  return runImport(ctx, shape, id, { bytes: () => bytes, choices })
}
