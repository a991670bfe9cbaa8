import { z } from 'zod'
import type { TableRow } from '@/lib/core/tables'
import type { Context } from '@/lib/gate/context'
import { defineOperation } from '@/lib/gate/operation'
import { exportFormats } from '@/lib/shared/tables'
import { importContext, shapeFor } from './kinds'
import type { RowShape, StoredRow } from './row-shape'
import { kindSchema } from './schema'
import { kindColumns, tableDownload } from './table-download'
import { takeTurn } from './take-turn'

const PAGE_ROWS = 500

async function* storedPages(ctx: Context, { kind }: RowShape): AsyncGenerator<StoredRow[]> {
  for (let afterId = ''; ;) {
    const rows = await kind.table.list(importContext(ctx), afterId, PAGE_ROWS)
    const last = rows.at(-1)
    if (!last) return
    yield rows
    afterId = last.id
  }
}

async function extraHeaders(ctx: Context, shape: RowShape): Promise<string[]> {
  if (!shape.kind.extraField) return []
  const headers = new Set<string>()
  for await (const rows of storedPages(ctx, shape)) {
    for (const row of rows) for (const header of Object.keys(shape.extrasOf(row))) headers.add(header)
  }
  return [...headers]
}

async function* exportedPages(ctx: Context, shape: RowShape): AsyncGenerator<TableRow[]> {
  for await (const rows of storedPages(ctx, shape)) {
    yield rows.map((row) => {
      const exported: Record<string, unknown> = Object.assign(Object.create(null), shape.extrasOf(row), { id: row.id })
      for (const field of shape.columns.keys()) exported[field] = shape.exported(field, row[field])
      return exported
    })
  }
}

export const exportRows = defineOperation({
  name: 'imports.export',
  permission: 'member',
  effect: 'read',
  thread: 'worker',
  input: z.object({ kind: kindSchema, format: z.enum(exportFormats) }),
  async run(ctx, { kind, format }) {
    const shape = shapeFor(ctx, kind)
    // An import that is under way, or was interrupted, is finished first, so that the export does not show half of it.
    if (await ctx.db.import.count({ where: { status: 'saving', kind } })) await takeTurn(ctx, shape, async () => {})
    const extras = (await extraHeaders(ctx, shape)).map((header) => ({ key: header, header }))
    const columns = [...kindColumns(ctx, shape), ...extras, { key: 'id', header: 'id' }]
    return tableDownload(kind, format, columns, exportedPages(ctx, shape))
  },
})
