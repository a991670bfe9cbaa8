import { isDeepStrictEqual } from 'node:util'
import { cellText, cleanText, excerpt } from '@/lib/core/tables'
import type { ImportColumn, ImportKind, Stored } from '@/lib/gate/import-kind'
import type { Message, Translate } from '@/lib/shared/i18n'
import { importMessages } from '@/lib/shared/messages/imports'

export type Row = Record<string, unknown>
export type StoredRow = Stored<Row>
export type Extras = Record<string, string>

/** What a kind's declaration says about its rows. A patch is the part of a row that a file gives. */
export class RowShape {
  readonly columns: ReadonlyMap<string, ImportColumn<unknown>>
  private readonly blank: Row

  constructor(
    readonly kind: ImportKind,
    private readonly timeZone: string,
  ) {
    this.columns = new Map(Object.entries(kind.columns as Record<string, ImportColumn<unknown>>))
    this.blank = Object.fromEntries([...this.columns].map(([field, column]) => [field, column.default ?? null]))
    if (kind.extraField) this.blank[kind.extraField] = {}
  }

  label(field: string): Message {
    return this.columns.get(field)?.label ?? importMessages.otherColumns
  }

  /** The required fields that a file must supply for a new row. */
  needed(): string[] {
    return [...this.columns].flatMap(([field, column]) =>
      column.required && column.default === undefined ? field : [],
    )
  }

  /** The value for an export: as it is, unless its column spells it. */
  exported(field: string, value: unknown): unknown {
    const format = this.columns.get(field)?.format
    return format && value !== null && value !== undefined ? format(value, this.timeZone) : value
  }

  text(field: string, value: unknown): string {
    return cellText(this.exported(field, value))
  }

  keyOf(row: Row): string {
    const parts = this.kind.key.map((field) => {
      const text = this.text(field, row[field])
      return this.columns.get(field)?.fold?.(text) ?? text
    })
    return parts.join('\0')
  }

  choices(field: string, t: Translate): { value: string; label: string }[] {
    return Object.entries(this.columns.get(field)?.choices ?? {}).map(([value, name]) => ({ value, label: t(name) }))
  }

  /** The key as a reader would name the row. */
  keyText(row: Row): string {
    return this.kind.key.flatMap((field) => excerpt(this.text(field, row[field])) || []).join(' · ')
  }

  hasKey(row: Row): boolean {
    return this.kind.key.every((field) => row[field] !== null || !this.columns.get(field)?.required)
  }

  extrasOf(row: Row): Extras {
    return (this.kind.extraField ? (row[this.kind.extraField] as Extras | null) : null) ?? {}
  }

  /** The row after the patch. Absent columns keep their values, the unknown ones too. */
  patched(patch: Row, before: Row = this.blank): Row {
    const row = { ...before, ...patch }
    if (this.kind.extraField) {
      const extras = Object.entries({ ...this.extrasOf(before), ...this.extrasOf(patch) })
      row[this.kind.extraField] = Object.fromEntries(extras.filter(([, text]) => text))
    }
    return row
  }

  /** Padding and line ends do not survive a file, so values that differ only in those are the same. */
  changedFields(before: Row, after: Row): string[] {
    const cleaned = (field: string, row: Row): string => cleanText(this.text(field, row[field]))
    return Object.keys(this.blank).filter(
      (field) =>
        before[field] !== after[field] &&
        (field === this.kind.extraField
          ? !isDeepStrictEqual(this.extrasOf(before), this.extrasOf(after))
          : cleaned(field, before) !== cleaned(field, after)),
    )
  }
}
