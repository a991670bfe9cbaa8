import type { Message, MessageValues } from '@/lib/shared/i18n'
import { rowMessages } from '@/lib/shared/messages/tables'
import type { DateOrder, DecimalMark } from '@/lib/shared/tables'
import { type CellHints, soleVerdict } from './cell-hints'
import type { HeaderMatch } from './match-header'
import { dateOrderOf } from './parse-date'
import { decimalMarkOf } from './parse-number'
import type { Sheet, SheetRow } from './sheet'
import { excerpt, isFooterLabel } from './text'

/** A sheet's rows below its header. */
export interface TableSheet extends Sheet, HeaderMatch {
  header: SheetRow
}

export interface Spelling {
  timeZone: string
  dateOrder?: DateOrder
  decimalMark?: DecimalMark
}

export interface RowProblem {
  field?: string
  text: Message
  values?: MessageValues
}

export interface TableRecord {
  row: number
  /** By field. A field that the file lacks is missing, and a blank cell is ''. */
  texts: Record<string, string>
  /** The columns that have a header but no field, by label. */
  unknown(): [label: string, text: string][]
  hints(field: string): CellHints
  /** It starts like a sum or a signature under the table. */
  isFooter: boolean
  problem?: RowProblem
}

function once<Value>(compute: () => Value): () => Value {
  let cached: [Value] | undefined
  return () => {
    cached ??= [compute()]
    return cached[0]
  }
}

function columnHints(sheet: TableSheet, position: number, spelling: Spelling): CellHints {
  function* typed(): Generator<string> {
    for (const { cells, numeric } of sheet.rows) if (!numeric?.includes(position)) yield cells[position] ?? ''
  }
  // Where the decimal mark is a comma, spreadsheets separate cells with semicolons.
  const usualMark = sheet.separator === ',' ? 'point' : undefined
  const answers = new Map<unknown, boolean>()
  return {
    timeZone: spelling.timeZone,
    header: sheet.header.cells[position],
    some(test) {
      const answer = answers.get(test) ?? sheet.rows.some(({ cells }) => !!cells[position] && test(cells[position]))
      answers.set(test, answer)
      return answer
    },
    dateOrder: once(() => spelling.dateOrder ?? soleVerdict(typed(), dateOrderOf)),
    decimalMark: once(() => spelling.decimalMark ?? soleVerdict(typed(), decimalMarkOf) ?? usualMark),
  }
}

/** An unquoted separator pushes the cells after it into the wrong columns, and shows as a row wider than the header. */
function shiftDetector({ header, rows }: TableSheet): (row: SheetRow) => RowProblem | undefined {
  const columns = header.width
  if (columns === undefined) return () => undefined
  const mostEndInSeparator = rows.filter((row) => row.width !== columns).length > rows.length / 2
  return ({ cells, width = 0 }) =>
    cells.length > columns || (width > columns && cells.length === columns && !mostEndInSeparator)
      ? { text: rowMessages.beyondHeader, values: { cells: width, columns } }
      : undefined
}

export function* tableRecords(sheet: TableSheet, spelling: Spelling): Generator<TableRecord> {
  const { columns, header } = sheet
  // FastGPT writes one header over any number of index columns.
  const spill = /^index(es)?$/i.test(header.cells.at(-1) ?? '') ? columns[header.cells.length - 1]?.field : null
  const fields = columns.map(({ field }, position) => field ?? (position >= header.cells.length ? spill : null))
  const shiftIn = spill ? () => undefined : shiftDetector(sheet)
  const hints = columns.map((_, position) => columnHints(sheet, position, spelling))
  const missing = sheet.keyed ? undefined : ''

  for (const row of sheet.rows) {
    const texts: Record<string, string> = {}
    let problem: RowProblem | undefined = row.problem ? { text: row.problem } : shiftIn(row)
    fields.forEach((field, position) => {
      const text = row.cells[position] ?? missing
      if (!field || text === undefined) return
      texts[field] = texts[field] ? `${texts[field]}\n${text}`.trimEnd() : text
      const reason = row.broken?.get(position)
      if (reason) problem ??= { field, text: reason, values: { value: excerpt(text) } }
    })
    yield {
      row: row.number,
      texts,
      isFooter: isFooterLabel(row.cells.find(Boolean)),
      problem,
      unknown: () =>
        columns.flatMap(({ label }, position): [string, string][] => {
          const text = row.cells[position] ?? missing
          return fields[position] || !header.cells[position] || text === undefined ? [] : [[label, text]]
        }),
      hints(field) {
        const position = fields.indexOf(field)
        const base = hints[position] ?? { timeZone: spelling.timeZone }
        return row.numeric?.includes(position) ? { ...base, numeric: true } : base
      },
    }
  }
}
