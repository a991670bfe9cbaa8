export interface TableColumn {
  /** The row's property, and the key in JSON Lines. */
  key: string
  /** The title in CSV and XLSX. */
  header: string
}

export type TableRow = Readonly<Record<string, unknown>>
export type TablePages = AsyncIterable<readonly TableRow[]> | Iterable<readonly TableRow[]>
