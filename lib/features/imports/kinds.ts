import { sql } from '@/lib/core/db'
import type { Context } from '@/lib/gate/context'
import type { ImportContext, ImportKind } from '@/lib/gate/import-kind'
import { fail } from '@/lib/shared/errors'
import { gateMessages } from '@/lib/shared/messages/gate'
import { importMessages } from '@/lib/shared/messages/imports'
import { RowShape } from './row-shape'

function kindFor(ctx: Context, name: string): ImportKind {
  const kinds = ctx.gate.features.flatMap((feature) => feature.importKinds ?? [])
  const kind =
    kinds.find((one) => one.name === name) ??
    fail('invalid_input', importMessages.unknownKind, { kind: name, kinds: kinds.map((one) => one.name).join(', ') })
  return ctx.can(kind.permission) ? kind : fail('forbidden', gateMessages.forbidden)
}

/** Every operation here starts with it. A kind given by name is checked against the caller's permission. */
export const shapeFor = (ctx: Context, kind: ImportKind | string): RowShape =>
  new RowShape(typeof kind === 'string' ? kindFor(ctx, kind) : kind, ctx.company.timeZone)

export const importContext = (ctx: Context): ImportContext => ({ ctx, db: ctx.db, sql, companyId: ctx.company.id })
