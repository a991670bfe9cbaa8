import { AppError } from '@/lib/shared/errors'
import { fileMessages } from '@/lib/shared/messages/tables'
import { columnName } from './sheet'
import { excerpt, foldName } from './text'

const LONGEST_HEADER = 200

export interface TableField {
  key: string
  /** The headers that mean this field. The first is used in messages. */
  names: readonly string[]
  /** Several columns may feed it, and their headers may end in a number. */
  repeats?: boolean
  /** Headers that mean it only where the file has none of its own. Earlier ones win. */
  standIns?: readonly string[]
}

export interface MatchedColumn {
  /** The header, with the column's letter where it is blank or repeated. Mappings go by this. */
  label: string
  field: string | null
}

export interface HeaderMatch {
  columns: MatchedColumn[]
  fields: Set<string>
  clash?: AppError
}

/** The user's own choices: a field for a column's label, or '' to leave the column out. */
export type ColumnMapping = Readonly<Record<string, string>>

export type HeaderMatcher = (cells: readonly (string | undefined)[]) => HeaderMatch

const withoutNote = (header: string): string => header.slice(0, LONGEST_HEADER).replace(/\s*[(（【[].*$/s, '')

function labelsOf(cells: readonly (string | undefined)[]): string[] {
  const seen = new Set<string>()
  return Array.from(cells, (header = '', position) => {
    const label = header && !seen.has(header) ? header : `${header} (${columnName(position)})`.trim()
    seen.add(label)
    return label
  })
}

export function headerMatcher(fields: readonly TableField[], mapping: ColumnMapping = {}): HeaderMatcher {
  const byName = new Map(fields.flatMap((field) => field.names.map((name) => [foldName(name), field] as const)))
  const named = (name: string): TableField | undefined => byName.get(foldName(name))

  /** What a header may mean, surest first. */
  function readings(header: string, label: string): (TableField | undefined)[] {
    if (Object.hasOwn(mapping, label)) return [fields.find(({ key }) => key === mapping[label])]
    if (!header || header.length > LONGEST_HEADER) return []
    const bare = withoutNote(header)
    const numbered = named(bare.replace(/\d+$/, ''))
    const chinese = named(bare.replace(/\P{Script=Han}/gu, ''))
    const isBilingual = chinese === named(bare.replace(/\p{Script=Han}/gu, ''))
    const loose = named(bare) ?? (numbered?.repeats ? numbered : isBilingual ? chinese : undefined)
    return [undefined, named(header), loose]
  }

  const canStandIn = ({ label, field }: MatchedColumn, name: string): boolean =>
    !field && !Object.hasOwn(mapping, label) && foldName(withoutNote(label)) === foldName(name)

  return (cells) => {
    const columns: MatchedColumn[] = labelsOf(cells).map((label) => ({ label, field: null }))
    const candidates = columns.map(({ label }, position) => readings(cells[position] ?? '', label))
    const holders = new Map<string, { label: string; rank: number }>()
    let clash: AppError | undefined
    for (let rank = 0; rank < 3; rank++) {
      for (const [position, column] of columns.entries()) {
        const field = candidates[position]?.[rank]
        if (!field || column.field) continue
        const holder = holders.get(field.key)
        if (!holder || field.repeats) {
          column.field = field.key
          holders.set(field.key, { label: column.label, rank })
        } else if (holder.rank === rank) {
          const values = { first: excerpt(holder.label), second: excerpt(column.label), field: field.names[0] ?? '' }
          clash ??= new AppError('invalid_input', fileMessages.repeatedColumn, values)
        }
      }
    }
    const found = new Set(holders.keys())
    for (const { key, standIns = [] } of fields) {
      for (const name of standIns) {
        const column = found.has(key) ? undefined : columns.find((one) => canStandIn(one, name))
        if (!column) continue
        column.field = key
        found.add(key)
      }
    }
    return { columns, fields: found, clash }
  }
}
