import type { Db } from '@/lib/core/db'
import type { ImportTable, Stored } from './import-kind'

type Fields = Record<string, unknown>

interface Delegate {
  findMany(query: object): Promise<Fields[]>
  createMany(query: object): Promise<unknown>
  updateMany(query: object): Promise<unknown>
}

interface FlatTable<Row> {
  model: keyof Db
  /** The model's fields that hold the key. They should be indexed, after `companyId`. */
  lookup: readonly string[]
  /** Rows outside this filter are neither matched nor exported. */
  where?: Fields
  /** Needed only where the model's fields differ from the row's. */
  toRecord?(row: Row): Fields
}

/** SQLite takes 999 values in a statement, and Prisma splits only the simplest queries. */
const VALUES_A_QUERY = 900

function anyOf(field: string, records: Fields[]): Fields {
  const values = new Set(records.map((record) => record[field] ?? null))
  const hasNull = values.delete(null)
  const filter = { [field]: { in: [...values] } }
  return hasNull ? { OR: [filter, { [field]: null }] } : filter
}

/** The table of a kind whose rows are the records of one model. */
export function flatTable<Row>(options: FlatTable<Row>): ImportTable<Row> {
  const { model, lookup, where = {}, toRecord = (row) => row as Fields } = options
  const recordsIn = (db: Db): Delegate => db[model] as unknown as Delegate
  const select = async (db: Db, filters: Fields[], page?: object): Promise<Stored<Row>[]> =>
    (await recordsIn(db).findMany({ where: { AND: [where, ...filters] }, ...page })) as Stored<Row>[]

  return {
    async find({ db }, rows, ids) {
      const found = ids.length ? await select(db, [{ id: { in: ids } }]) : []
      const step = Math.floor(VALUES_A_QUERY / lookup.length)
      for (let start = 0; start < rows.length; start += step) {
        const records = rows.slice(start, start + step).map((row) => toRecord(row))
        const filters = lookup.map((field) => anyOf(field, records))
        for (const row of await select(db, filters)) found.push(row)
      }
      return found
    },
    async save({ db }, created, updated) {
      const data = created.map((row) => ({ ...toRecord(row), id: row.id }))
      if (data.length) await recordsIn(db).createMany({ data })
      for (const { row } of updated) await recordsIn(db).updateMany({ where: { id: row.id }, data: toRecord(row) })
    },
    list: ({ db }, afterId, take) => select(db, [{ id: { gt: afterId } }], { orderBy: { id: 'asc' }, take }),
  }
}
