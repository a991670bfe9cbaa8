import { cellMessages } from '@/lib/shared/messages/tables'
import { tableLimits } from '@/lib/shared/tables'
import { markBroken, markNumeric, type RowBudget, refuseWideRow, type SheetRow } from './sheet'
import { cleanText } from './text'
import type { Attributes, WorkbookArchive, XmlHandlers } from './workbook-archive'
import { type NumberFormat, plainNumber } from './workbook-numbers'

export interface Workbook {
  archive: WorkbookArchive
  strings: string[]
  formats: NumberFormat[]
  admit: RowBudget
}

/** Gathers the text of one cell or shared string: its runs, without the pronunciation guides beside them. */
export function textCollector(): Required<XmlHandlers> & { take(): string } {
  let collected = ''
  let inText = false
  let inGuide = false
  return {
    open(name) {
      if (name === 'rPh') inGuide = true
      inText = !inGuide && (name === 't' || name === 'v')
    },
    text(text) {
      if (inText) collected += text
    },
    close(name) {
      if (name === 'rPh') inGuide = false
      inText = false
    },
    take() {
      const text = collected
      collected = ''
      return (
        text && cleanText(text.replace(/_x([0-9a-f]{4})_/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))))
      )
    },
  }
}

function columnOf(reference: string): number {
  let column = 0
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + reference.charCodeAt(at) - 64
  return column - 1
}

function setCell(row: SheetRow, position: number, text: string, isNumeric?: boolean): void {
  if (position >= tableLimits.columns) refuseWideRow(row.number)
  while (row.cells.length < position) row.cells.push('')
  row.cells[position] = text
  if (isNumeric) markNumeric(row, position)
}

/** A cell merged downwards, such as one bill beside its containers, holds its value only in the top row. */
function fillMergedCells(rows: SheetRow[], ranges: string[], admit: RowBudget): void {
  const indexes = new Map(ranges.length ? rows.map((row, index) => [row.number, index]) : [])
  for (const range of ranges) {
    const [top = 0, bottom = 0] = range.match(/\d+/g)?.map(Number) ?? []
    const position = columnOf(range)
    const topIndex = indexes.get(top) ?? rows.length
    const text = rows[topIndex]?.cells[position]
    for (let index = topIndex + 1; text; index++) {
      const row = rows[index]
      if (!row || row.number > bottom) break
      setCell(row, position, text, rows[topIndex]?.numeric?.includes(position))
      admit(row, [text])
    }
  }
}

export async function readWorksheet({ archive, strings, formats, admit }: Workbook, path: string): Promise<SheetRow[]> {
  const rows: SheetRow[] = []
  const mergedRanges: string[] = []
  const collector = textCollector()
  let row: SheetRow = { number: 0, cells: [] }
  let cell: Attributes = {}
  let position = -1
  let hasFormula = false

  function finishCell(): void {
    const stored = collector.take()
    const type = cell.t ?? 'n'
    if (!stored) {
      if (!hasFormula || type === 'str') return
      setCell(row, position, '=')
      markBroken(row, position, cellMessages.noFormulaResult)
    } else if (type === 'n' && Number.isFinite(Number(stored))) {
      setCell(row, position, (formats[Number(cell.s ?? 0)] ?? plainNumber)(stored), true)
    } else {
      const text = type === 's' ? strings[Number(stored)] : type === 'b' ? String(stored === '1') : stored
      if (text === undefined) throw new RangeError('No such shared string')
      if (text) setCell(row, position, text)
      if (type === 'e') markBroken(row, position, cellMessages.sheetError)
    }
  }

  await archive.scan(path, {
    open(name, attributes) {
      if (name === 'c') {
        cell = attributes
        position = attributes.r ? columnOf(attributes.r) : position + 1
        hasFormula = false
      } else if (name === 'row') {
        row = { number: Number(attributes.r ?? row.number + 1), cells: [] }
        position = -1
      } else if (name === 'f') hasFormula = true
      else if (name === 'mergeCell' && attributes.ref) mergedRanges.push(attributes.ref)
      else collector.open(name, attributes)
    },
    text: collector.text,
    close(name) {
      if (name === 'c') finishCell()
      else if (name !== 'row') collector.close(name)
      else if (row.cells.length) rows.push(admit(row))
    },
  })
  fillMergedCells(rows, mergedRanges, admit)
  return rows
}
