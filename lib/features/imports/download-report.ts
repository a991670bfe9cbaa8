import { z } from 'zod'
import type { TableRow } from '@/lib/core/tables'
import { defineOperation } from '@/lib/gate/operation'
import { importMessages as m } from '@/lib/shared/messages/imports'
import { exportFormats } from '@/lib/shared/tables'
import { describeRefusal } from './describe-refusal'
import { planImport } from './plan-import'
import { readKindTable } from './read-file'
import { uploadedImportSchema } from './schema'
import { kindColumns, tableDownload } from './table-download'
import { findUploaded } from './uploaded'

const PAGE_ROWS = 1000

/** Every refused row with its cause and its cells. */
export const downloadReport = defineOperation({
  name: 'imports.report',
  permission: 'member',
  effect: 'read',
  thread: 'bulk',
  input: uploadedImportSchema.extend({ format: z.enum(exportFormats) }),
  async run(ctx, { id, format, ...choices }) {
    const { shape, bytes } = await findUploaded(ctx, id)
    const table = await readKindTable(ctx, shape, await bytes(), choices)
    if (table.problem) throw table.problem
    const { refused } = await planImport(ctx, shape, table, choices)
    function* pages(): Generator<TableRow[]> {
      for (let start = 0; start < refused.length; start += PAGE_ROWS) {
        yield refused.slice(start, start + PAGE_ROWS).map((refusal) => {
          const { place, column, cause } = describeRefusal(ctx, shape, refusal)
          const why = column ? ctx.t(m.refusal, { place: column, cause }) : cause
          return { ...refusal.source.texts, refused_row: place, refusal_cause: why }
        })
      }
    }
    const columns = [
      { key: 'refused_row', header: ctx.t(m.reportPlace) },
      { key: 'refusal_cause', header: ctx.t(m.reportCause) },
      ...kindColumns(ctx, shape).filter(({ key }) => table.sheets.some((sheet) => sheet.fields.has(key))),
    ]
    return tableDownload(`${shape.kind.name}-refused`, format, columns, pages())
  },
})
