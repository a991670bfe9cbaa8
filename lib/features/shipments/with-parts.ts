import type { Db } from '@/lib/core/db'
import type { ImportTable, Stored } from '@/lib/gate/import-kind'

interface Parts<Row> {
  /** The cells that may hold several numbers. */
  fields: (keyof Row)[]
  add(db: Db, companyId: string, rows: Stored<Row>[]): Promise<unknown>
  drop(db: Db, id: string): Promise<unknown>
}

/** Keeps the index of numbers that share a cell in step with the table's rows. */
export const withParts = <Row>(table: ImportTable<Row>, { fields, add, drop }: Parts<Row>): ImportTable<Row> => ({
  ...table,
  async save(context, created, updated) {
    await table.save(context, created, updated)
    const renumbered = updated.flatMap(({ before, row }) =>
      fields.some((field) => before[field] !== row[field]) ? [row] : [],
    )
    for (const { id } of renumbered) await drop(context.db, id)
    await add(context.db, context.companyId, [...created, ...renumbered])
  },
})
