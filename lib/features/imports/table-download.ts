import { type TableColumn, type TablePages, tableContentTypes, writeTable } from '@/lib/core/tables'
import type { Context } from '@/lib/gate/context'
import { type Download, download } from '@/lib/gate/operation'
import type { ExportFormat } from '@/lib/shared/tables'
import type { RowShape } from './row-shape'

export const kindColumns = (ctx: Context, shape: RowShape): TableColumn[] =>
  [...shape.columns].map(([key, { label }]) => ({ key, header: ctx.t(label) }))

export const tableDownload = (
  name: string,
  format: ExportFormat,
  columns: TableColumn[],
  pages: TablePages,
): Download =>
  download({
    name: `${name}.${format}`,
    contentType: tableContentTypes[format],
    body: writeTable(format, columns, pages),
  })
