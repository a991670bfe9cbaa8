import { constants, deflateRawSync } from 'node:zlib'
import { Zip, ZipPassThrough } from 'fflate'
import { columnName } from './sheet'
import type { TableColumn, TablePages } from './table-shape'
import { cellText } from './text'

/** A spreadsheet opens no more rows than this; the rest go on further sheets. */
const SHEET_ROWS = 1_048_576
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
const SCHEMAS = 'http://schemas.openxmlformats.org'
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`
const PART_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml'

// Style 1 is the Text format, under which an edited cell keeps its leading zeros and never becomes a formula.
// Style 2 is the same in bold.
const STYLES = `<styleSheet ${MAIN}><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="3"><xf xfId="0"/><xf numFmtId="49" xfId="0" applyNumberFormat="1"/><xf numFmtId="49" fontId="1" xfId="0" applyNumberFormat="1" applyFont="1"/></cellXfs></styleSheet>`

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }

/** XML cannot hold most control characters, so workbooks spell them _x0007_, and escape that spelling itself. */
const escapeText = (text: string): string =>
  text.replace(
    /[&<>\ufffe\uffff]|[^\t\n -\uffff]|_(?=x[0-9a-fA-F]{4})/g,
    (found) => ENTITIES[found] ?? `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  )

function cellXml(reference: string, value: unknown, style: number): string {
  if (typeof value === 'number' && Math.abs(value) < 1e15) return `<c r="${reference}"><v>${value}</v></c>`
  const text = escapeText(cellText(value))
  return text && `<c r="${reference}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`
}

function packageParts(sheetCount: number): Record<string, string> {
  const eachSheet = (xml: (number: number) => string): string =>
    Array.from({ length: sheetCount }, (_, index) => xml(index + 1)).join('')
  const relations = (xml: string): string =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${xml}</Relationships>`
  const relation = (id: string, type: string, target: string): string =>
    `<Relationship Id="${id}" Type="${RELATION}/${type}" Target="${target}"/>`
  const override = (part: string, type: string): string =>
    `<Override PartName="/xl/${part}.xml" ContentType="${PART_TYPE}.${type}+xml"/>`
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${override('workbook', 'sheet.main')}${override('styles', 'styles')}${eachSheet((n) => override(`worksheets/sheet${n}`, 'worksheet'))}</Types>`,
    '_rels/.rels': relations(relation('rId1', 'officeDocument', 'xl/workbook.xml')),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets>${eachSheet((n) => `<sheet name="Sheet${n}" sheetId="${n}" r:id="rId${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(
      eachSheet((n) => relation(`rId${n}`, 'worksheet', `worksheets/sheet${n}.xml`)) +
        relation('rId0', 'styles', 'styles.xml'),
    ),
    'xl/styles.xml': STYLES,
  }
}

/** Node's own zlib is faster than fflate's. Pieces that each end in a flush join into one stream. */
class DeflatedPart extends ZipPassThrough {
  override compression = 8

  protected override process(chunk: Uint8Array, isLast: boolean): void {
    const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH
    this.ondata(null, deflateRawSync(chunk, { level: 1, finishFlush }), isLast)
  }
}

export async function* writeWorkbook(
  columns: readonly TableColumn[],
  pages: TablePages,
  sheetRows = SHEET_ROWS,
): AsyncGenerator<Uint8Array> {
  const output: Uint8Array[] = []
  const zip = new Zip((error, bytes) => {
    if (error) throw error
    output.push(bytes)
  })
  const openPart = (name: string, xml: string, isWhole = false): DeflatedPart => {
    const part = new DeflatedPart(name)
    zip.add(part)
    part.push(Buffer.from(DECLARATION + xml), isWhole)
    return part
  }

  const letters = columns.map((_, index) => columnName(index))
  const rowXml = (number: number, values: unknown[], style: number): string =>
    `<row r="${number}">${values.map((value, index) => cellXml(`${letters[index]}${number}`, value, style)).join('')}</row>`
  const headers = columns.map(({ header }) => header)
  const sheetStart = `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols><col min="1" max="${columns.length}" width="24" style="1" customWidth="1"/></cols><sheetData>${rowXml(1, headers, 2)}`
  const sheetEnd = '</sheetData></worksheet>'
  let sheetCount = 0
  const openSheet = (): DeflatedPart => openPart(`xl/worksheets/sheet${++sheetCount}.xml`, sheetStart)

  let sheet = openSheet()
  let rowNumber = 1
  for await (const rows of pages) {
    let xml = ''
    for (const row of rows) {
      if (rowNumber === sheetRows) {
        sheet.push(Buffer.from(xml + sheetEnd), true)
        sheet = openSheet()
        rowNumber = 1
        xml = ''
      }
      const values = columns.map(({ key }) => row[key])
      xml += rowXml(++rowNumber, values, 1)
    }
    sheet.push(Buffer.from(xml))
    yield* output.splice(0)
  }
  sheet.push(Buffer.from(sheetEnd), true)
  for (const [name, xml] of Object.entries(packageParts(sheetCount))) openPart(name, xml, true)
  zip.end()
  yield* output
}
