import type { Context } from '@/lib/gate/context'
import { shipmentFields } from '@/lib/shared/messages/shipments'

/** The fields that have a value, labelled, on one line. */
export function factsOf<Field extends keyof typeof shipmentFields>(
  ctx: Context,
  row: Record<Field, string | number | null>,
  fields: readonly Field[],
): string {
  return fields
    .flatMap((field) => (row[field] === null ? [] : `${ctx.t(shipmentFields[field])}: ${row[field]}`))
    .join('; ')
}
