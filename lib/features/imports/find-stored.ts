import type { ImportContext } from '@/lib/gate/import-kind'
import type { Row, RowShape, StoredRow } from './row-shape'

/** No kind is asked about more rows than this at once. */
export const LOOKUP_ROWS = 500

export interface StoredRows {
  byId: Map<string | undefined, StoredRow>
  byKey: Map<string, StoredRow>
}

export async function findStored(
  context: ImportContext,
  shape: RowShape,
  rows: Row[],
  ids: string[],
): Promise<StoredRows> {
  const keyed = rows.filter((row) => shape.hasKey(row))
  const found = keyed.length || ids.length ? await shape.kind.table.find(context, keyed, ids) : []
  return {
    byId: new Map(found.map((row) => [row.id, row])),
    byKey: new Map(found.map((row) => [shape.keyOf(row), row])),
  }
}
