import type { Context } from '@/lib/gate/context'
import { importMessages as m } from '@/lib/shared/messages/imports'
import type { Refusal, Source } from './parse-rows'
import type { RowShape } from './row-shape'

export interface RefusedRow {
  place: string
  column?: string
  cause: string
}

export const placeOf = (ctx: Context, { sheet, row }: Source): string =>
  sheet ? ctx.t(m.rowOfSheet, { sheet, row }) : ctx.t(m.row, { row })

export const describeRefusal = (ctx: Context, shape: RowShape, refusal: Refusal): RefusedRow => ({
  place: placeOf(ctx, refusal.source),
  column: refusal.field && (refusal.field === 'id' ? 'id' : ctx.t(shape.label(refusal.field))),
  cause: ctx.t(refusal.text, refusal.values),
})

export const refusalLine = (ctx: Context, { place, column, cause }: RefusedRow): string =>
  column ? ctx.t(m.cellRefusal, { place, column, cause }) : ctx.t(m.refusal, { place, cause })
