import { foldName, HEADER_SEARCH_ROWS, isTotalRow, type Sheet } from '@/lib/core/tables'
import type { RowHooks } from '@/lib/gate/import-kind'

/** The UN's public list: it gets its edition's name, and loses its TOTAL rows and the columns that restate the code. */
export function convertPublicList(sheet: Sheet): Sheet | undefined {
  for (const [at, header] of sheet.rows.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const names = header.cells.map((name) => foldName(name ?? ''))
    if (!['section', 'hscode', 'description', 'parent', 'level'].every((name) => names.includes(name))) continue
    const [section, code, name] = [names.indexOf('section'), names.indexOf('hscode'), names.indexOf('description')]
    const body = sheet.rows.slice(at + 1)
    const isTotal = (cells: (string | undefined)[]): boolean => foldName(cells[section] ?? '') === 'total'
    const total = body.findLast(({ cells }) => isTotal(cells))?.cells[name] ?? ''
    const edition = `HS ${/HS\s?(\d{4})/.exec(total)?.[1] ?? 2022}`
    const rows = body
      .filter(({ cells }) => !isTotal(cells) && cells[code] !== header.cells[code])
      .map(({ number, cells, problem }) => ({ number, problem, cells: [edition, cells[code], cells[name]] }))
    return { ...sheet, keyed: false, rows: [{ number: header.number, cells: ['edition', 'code', 'name'] }, ...rows] }
  }
  return undefined
}

/**
 * A printed tariff indents with dashes, and its intermediate levels ("-马:") have no code, or one of five digits.
 * They are not lines, but "--其他" below them means nothing without them, so each line keeps those above it.
 */
export function followSubheadings(): RowHooks<{ code: string; name: string; subheading: string }>['adjust'] {
  let open: { depth: number; name: string }[] = []
  return (texts) => {
    if (isTotalRow(texts.code)) return null
    if (texts.name === undefined || texts.code === undefined) return texts
    const [, dashes = '', name = ''] = /^((?:[-－—–]\s*)*)(.*)$/s.exec(texts.name) ?? []
    const depth = dashes.replace(/\s/g, '').length
    const isUncoded = /^(\d{4}\.\d)?$/.test(texts.code)
    open = open.filter((above) => above.depth < depth)
    if (!texts.code && /^第.{1,4}[章类]/.test(name)) return null
    if (isUncoded && depth > 0 && (/[:：]$/.test(name) || !texts.code)) {
      open.push({ depth, name: name.replace(/\s*[:：]$/, '') })
      return null
    }
    return { ...texts, name, ...(open.length > 0 && { subheading: open.map((above) => above.name).join(' › ') }) }
  }
}
