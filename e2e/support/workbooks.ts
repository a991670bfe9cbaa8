import { strToU8, zipSync } from 'fflate'

interface WorkbookParts {
  /** The XML inside <worksheet>, by sheet name. A name that starts with a dot is hidden. */
  sheets: Record<string, string>
  strings?: string[]
  /** Style n + 1 has the nth format: a built-in id or a format code. */
  formats?: (number | string)[]
  from1904?: boolean
}

/** A workbook from raw XML, for the layouts that spreadsheet programs save and workbook libraries do not. */
export function workbook({ sheets, strings = [], formats = [], from1904 }: WorkbookParts): Buffer {
  const names = Object.keys(sheets)
  const each = <Item>(items: Item[], xml: (item: Item, index: number) => string) => items.map(xml).join('')
  const formatId = (format: number | string, index: number) => (typeof format === 'number' ? format : 164 + index)
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="r"><workbookPr date1904="${from1904 ? 1 : 0}"/><sheets>${each(names, (name, index) => `<sheet name="${name}" state="${name[0] === '.' ? 'hidden' : 'visible'}" r:id="s${index}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(names, (_, index) => `<Relationship Id="s${index}" Target="/xl/worksheets/${index}.xml"/>`)}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${each(strings, (xml) => `<si>${xml}</si>`)}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts>${each(formats, (format, index) => (typeof format === 'string' ? `<numFmt numFmtId="${164 + index}" formatCode='${format}'/>` : ''))}</numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/>${each(formats, (format, index) => `<xf numFmtId="${formatId(format, index)}"/>`)}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, index) => [`xl/worksheets/${index}.xml`, `<worksheet>${sheets[name]}</worksheet>`]),
    ),
  }
  const files = Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))
  return Buffer.from(zipSync(files, { level: 1 }))
}

/** A row of text cells; one that starts with `<` is taken as the cell's XML. */
export const rowXml = (number: number, ...cells: string[]): string =>
  `<row r="${number}">${cells.map((cell) => (cell[0] === '<' ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`)).join('')}</row>`
