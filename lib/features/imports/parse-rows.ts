import { cleanText, type RowProblem, type Table, type TableRecord, tableRecords } from '@/lib/core/tables'
import type { RowHooks } from '@/lib/gate/import-kind'
import { isAppError } from '@/lib/shared/errors'
import { importMessages } from '@/lib/shared/messages/imports'
import type { Row, RowShape } from './row-shape'
import type { ImportChoices } from './schema'

/** A row of the file: where it is, and its cells by field. */
export interface Source {
  sheet?: string
  row: number
  texts: Record<string, string>
}

export interface ParsedRow {
  source: Source
  /** As the file gave it, so perhaps not one of ours. */
  id?: string
  patch: Row
}

export interface Refusal extends RowProblem {
  source: Source
}

/** Only what `fail` raised refuses a row. Anything else is a fault, and ends the import. */
export function refusalFrom(error: unknown, source: Source, field?: string): Refusal {
  if (!isAppError(error)) throw error
  return { source, field, text: error.text, values: error.values }
}

export function* parseRows(
  shape: RowShape,
  table: Table,
  choices: ImportChoices & { timeZone: string },
  hooks: RowHooks<Row>,
): Generator<ParsedRow | Refusal> {
  const { extraField } = shape.kind
  const options = Object.entries(choices.options ?? {}).map(([field, text]) => [field, cleanText(text)] as const)

  function parse(record: TableRecord, source: Source): ParsedRow | Refusal | undefined {
    if (record.isFooter && shape.kind.skipsFooters) return undefined
    for (const [field, text] of options) if (text) record.texts[field] ||= text
    let field: string | undefined
    try {
      const texts = hooks.adjust ? hooks.adjust({ ...record.texts }) : record.texts
      if (!texts) return undefined
      const patch: Row = {}
      for (const [name, column] of shape.columns) {
        const text = texts[name]
        if (text === undefined) continue
        field = name
        patch[name] = text ? column.parse(text, record.hints(name)) : (column.default ?? null)
        if (column.required && patch[name] === null) return { source, field, text: importMessages.blank }
      }
      if (extraField) {
        patch[extraField] = Object.fromEntries(record.unknown().filter(([label]) => choices.mapping?.[label] !== ''))
      }
      return { source, id: record.texts.id || undefined, patch }
    } catch (error) {
      return refusalFrom(error, source, field)
    }
  }

  for (const sheet of table.sheets) {
    for (const record of tableRecords(sheet, choices)) {
      const source = { sheet: table.sheets.length > 1 ? sheet.name : undefined, row: record.row, texts: record.texts }
      const outcome = record.problem ? { source, ...record.problem } : parse(record, source)
      if (outcome) yield outcome
    }
  }
}
