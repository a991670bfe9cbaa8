import { excerpt } from '@/lib/core/tables'
import type { ImportKind, RowTexts } from '@/lib/gate/import-kind'
import { fail, isAppError } from '@/lib/shared/errors'
import type { Locale } from '@/lib/shared/i18n'
import { connectorText as m } from '@/lib/shared/messages/shipments'
import { parseExactJson, textAt, valueAt } from './exact-json'
import type { ConnectorConfig } from './schema'

const MAX_ROWS = 5000

export type Texts = Record<string, string>
type Paths = (readonly [field: string, path: string])[]

const refuseLongReply = (): never => fail('upstream_failed', m.tooManyRows, { limit: MAX_ROWS })

/** A path with [] gives a row for each item of that list, so `boxes[].no` and `boxes[].seal` stay together. */
function flatten(record: unknown, paths: Paths): Texts[] {
  const own: Texts = {}
  const lists = new Map<string, Paths>()
  for (const [field, path] of paths) {
    const [list = '', ...rest] = path.split('[]')
    if (rest.length === 0) own[field] = textAt(record, path || '$')
    else lists.getOrInsert(list, []).push([field, rest.join('[]')])
  }
  let rows = [own]
  for (const [list, inner] of lists) {
    const items = valueAt(record, list)
    const parts = Array.isArray(items) ? items.flatMap((item) => flatten(item, inner)) : []
    if (rows.length * parts.length > MAX_ROWS) refuseLongReply()
    if (parts.length > 0) rows = rows.flatMap((row) => parts.map((part) => ({ ...row, ...part })))
  }
  return rows
}

/** A reply's records as texts by field. An error page or an unexpected shape is a failure, never "not found". */
export function mapReply(json: string, { listPath, successPath, successValue, fields }: ConnectorConfig): Texts[] {
  let reply: unknown
  try {
    reply = parseExactJson(json)
  } catch {
    fail('upstream_failed', m.notJson)
  }
  const found = textAt(reply, successPath)
  if (successPath && found !== successValue) {
    fail('upstream_failed', m.refused, { path: successPath, found: excerpt(found), wanted: successValue })
  }
  const list = valueAt(reply, listPath)
  // Many systems leave out an empty list, which is only safe to believe once they have said that all went well.
  if (list === undefined && successPath) return []
  if (typeof list !== 'object') fail('upstream_failed', m.noList, { path: listPath })

  const paths = Object.entries(fields).filter(([, path]) => path)
  const rows: Texts[] = []
  for (const record of [list ?? []].flat()) {
    if (rows.push(...flatten(record, paths)) > MAX_ROWS) refuseLongReply()
  }
  return rows
}

/** Systems often give times as seconds or milliseconds since 1970. */
const asTime = (text: string): string =>
  /^1\d{9}(\d{3})?$/.test(text) ? new Date(Number(text.padEnd(13, '0'))).toISOString() : text

/** Reads a connector's texts with the parsers of the import, so that both give the same rows. */
export function readRow<Row>(
  columns: ImportKind<Row>['columns'],
  texts: RowTexts<Row>,
  { timeZone, locale, fields }: { timeZone: string; locale: Locale; fields: Texts },
): Row {
  const values = (Object.keys(columns) as (keyof Row & string)[]).map((field) => {
    const text = texts[field]
    const label = columns[field]?.label[locale] ?? field
    if (!text && columns[field]?.required)
      fail('upstream_failed', m.missingField, { field: label, path: fields[field] ?? '' })
    try {
      const hints = { timeZone, decimalMark: () => 'point' as const }
      return [field, text ? columns[field]?.parse(field.endsWith('At') ? asTime(text) : text, hints) : null]
    } catch (error) {
      if (!isAppError(error)) throw error
      return fail('upstream_failed', m.badField, { field: label, cause: error.in(locale) })
    }
  })
  return Object.fromEntries(values)
}
