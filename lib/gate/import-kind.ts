import type { Db, Sql } from '@/lib/core/db'
import type { CellParser, Sheet } from '@/lib/core/tables'
import type { Message } from '@/lib/shared/i18n'
import type { Permission } from '@/lib/shared/permissions'
import type { Context } from './context'

export interface ImportContext {
  /** Scoped to the company. In `save` and `admit` these two are an open transaction: use no other, not `ctx.db`. */
  db: Db
  sql: Sql
  companyId: string
  /** Who is importing or exporting. When an interrupted import is finished, it is the product itself. */
  ctx: Context
}

export interface SaveContext extends ImportContext {
  /** The kind's revision, already raised for this batch. */
  revision: number
}

/** A row's values are plain JSON. A blank cell is `null`, or its column's `default`. */
export type Stored<Row> = Row & { id: string }

export interface ImportColumn<Value> {
  /** The header in exports and templates. Imports accept it in both languages, and the field's name. */
  label: Message
  /** More headers. Case, width, spacing, punctuation and a trailing note in brackets make no difference. */
  aliases?: readonly string[]
  /** Headers that mean this column only where the file has none of its own. Earlier ones win. */
  standIns?: readonly string[]
  parse: CellParser<Value>
  /** The value as `parse` would read it. Needed only for values other than scalars and lists of them. */
  format?: (value: Value, timeZone: string) => string | string[]
  /** A blank cell refuses the row. So does a missing column, but only for a row that is new. */
  required?: boolean
  default?: Value
  /** The dialog and `--set` can give one value for the rows that have none, such as a tariff's edition. */
  option?: boolean
  /** The column's only values, with the names that the console shows for them. */
  choices?: Readonly<Record<string, Message>>
  /** Several columns may feed this one (index1, index2, …). Their cells are joined, one a line. */
  repeats?: boolean
  /** For a key column: values with the same folded form are the same key. */
  fold?: (value: string) => string
  /** The cell in the template's example row. */
  example?: string | Message
}

export interface RowUpdate<Row> {
  before: Stored<Row>
  row: Stored<Row>
  changed: (keyof Row)[]
}

/** Where a kind's rows live. `flatTable` makes one from a single Prisma model. */
export interface ImportTable<Row> {
  /** The stored rows that have one of these ids or the key of one of these rows. Others may come too. */
  find(context: ImportContext, rows: Row[], ids: string[]): Promise<Stored<Row>[]>
  /** Writes one batch. The import is already decided, so this must not refuse, and it holds the write lock. */
  save(context: SaveContext, created: Stored<Row>[], updated: RowUpdate<Row>[]): Promise<void>
  /** Rows in order of id, for exports. */
  list(context: ImportContext, afterId: string, limit: number): Promise<Stored<Row>[]>
}

/** A row's cells by field, before parsing. A column that the file lacks is missing, and a blank cell is ''. */
export type RowTexts<Row> = { [Field in keyof Row]?: string }

/** Made once for each file, so the hooks can share lookups and remember earlier rows. Either may `fail` to refuse. */
export interface RowHooks<Row> {
  /** Rewrites a row's texts before they are parsed. `null` passes over the row, as for a total or a sub-heading. */
  adjust?(texts: RowTexts<Row>): RowTexts<Row> | null
  /** Judges a new or changed row as it would be stored. */
  check?(row: Row, before: Stored<Row> | undefined): void
}

export interface ImportKind<Row = Record<string, unknown>> {
  /** As in `gatehouse import NAME`. It is also the revision that each saved batch raises. */
  name: string
  title: Message
  permission: Permission
  idPrefix: string
  /** In the order of exports. `id` is added to every kind. */
  columns: { [Field in keyof Row]?: ImportColumn<NonNullable<Row[Field]>> }
  /** What makes two rows the same when the file gives no id of this company's. */
  key: readonly (keyof Row & string)[]
  /** A field without a column that keeps the unknown columns, as a record of header and text. */
  extraField?: keyof Row & string
  /** Passes over a row that starts with a label such as 合计 or 制表人：, which in free text could be a real row. */
  skipsFooters?: true
  table: ImportTable<Row>
  /** `EditRowDialog` may show and change any row that `table.find` gives. */
  editable?: boolean
  /** Turns another layout into a header and rows, or leaves it alone. `text` is the whole file, unless a workbook. */
  convert?(sheet: Sheet, text: string | undefined): Sheet | undefined
  begin?(context: ImportContext): RowHooks<Row> | Promise<RowHooks<Row>>
  /** Joins two rows of one file that share a key. Without it the second is refused, unless it is the same. */
  merge?(first: Partial<Row>, second: Partial<Row>): Partial<Row>
  /**
   * May `fail`, as for a plan's limit. Runs for the preview, and again in the transaction that decides the import,
   * after the kind's revision is raised and so locked.
   */
  admit?(context: ImportContext, newRows: number): Promise<void>
}

export const defineImportKind = <Row>(kind: ImportKind<Row>): ImportKind => kind as unknown as ImportKind
