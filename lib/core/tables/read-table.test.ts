import { buffer } from 'node:stream/consumers'
import * as fc from 'fast-check'
import iconv from 'iconv-lite'
import { readSheet } from 'read-excel-file/node'
import { describe, expect, test } from 'vitest'
import writeExcelFile from 'write-excel-file/node'
import { rowXml, workbook } from '@/e2e/support/workbooks'
import { translate } from '@/lib/shared/i18n'
import { exportFormats } from '@/lib/shared/tables'
import { cell, cleanText, readTable, tableRecords, writeTable } from '.'
import { writeWorkbook } from './write-workbook'

const layout = {
  fields: [
    { key: 'q', names: ['Question', '问题', 'q'] },
    { key: 'a', names: ['Answer', '答案', 'a'] },
    { key: 'similar', names: ['Similar', 'index', 'indexes', '问题（选填，单元格内一行一个）'], repeats: true },
    { key: 'category', names: ['Category'], standIns: ['Team', 'Owner'] },
  ],
  needs: [['q', 'a'], ['q']],
}

async function records(file, choices?, spelling?) {
  const table = await readTable(Buffer.from(file), layout, choices)
  if (table.problem) throw table.problem
  return table.sheets.flatMap((sheet) => [...tableRecords(sheet, { timeZone: 'UTC', ...spelling })])
}
const read = async (file, choices?) =>
  (await records(file, choices)).map(({ row, texts, problem }) =>
    problem ? `${row}: ${translate('en', problem.text, problem.values)}` : texts,
  )
const answers = async (file, parse, spelling?) =>
  (await records(file, {}, spelling)).map((record) => parse(record.texts.a, record.hints('a')))

describe('encodings', () => {
  const text = '问题\t答案\r\n运费\t按重量计算\r\n'
  test.each([
    ['gbk', false],
    ['gb18030', false],
    ['utf-8', false],
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16le', false],
  ])('%s (byte-order mark: %s) reads without being named', async (encoding, addBOM) => {
    expect(await read(iconv.encode(text, encoding, { addBOM }))).toEqual([{ q: '运费', a: '按重量计算' }])
  })

  test('GBK is recognised when only the header is Chinese', async () => {
    const rows = Array.from({ length: 300 }, (_, index) => `Q${index},${index * 7.31}`)
    expect(await read(iconv.encode(`问题,答案\n${rows.join('\n')}`, 'gbk'))).toHaveLength(300)
  })

  test.each(['utf-8', 'windows-1252'])('one accent far down an English %s file survives', async (encoding) => {
    const file = `q,a\n${'What is the time,It is on the wall of the office\n'.repeat(6000)}Where,In the café\n`
    expect((await read(iconv.encode(file, encoding))).at(-1)).toEqual({ q: 'Where', a: 'In the café' })
  })

  test.each([
    ['shift_jis', '運賃はいくらですか', '重量で計算します'],
    ['euc-kr', '운임은 얼마입니까', '무게로 계산합니다'],
    ['windows-1252', 'Crème brûlée préférée à São Paulo', '¡Höchstgewicht ±2 °C, 5 m³ für £40!'],
  ])('%s reads without being named', async (encoding, q, a) => {
    expect(await read(iconv.encode(`q\ta\r\n${q}\t${a}\r\n`, encoding))).toEqual([{ q, a }])
  })

  const english = 'What is the freight to Rotterdam,It depends on weight and volume\n'.repeat(30)
  test.each([
    ['big5', '一般運費怎麼計算,按照重量計算\n電池,家具\n'],
    ['big5', `${english}倉租怎麼收費,Seven days\n`],
    ['gbk', `${english}Where is the office,上海\n`],
    ['gbk', `${english}Where is the office,It’s near\n`],
  ])('%s that is taken for another encoding gives no row until it is named (%#)', async (encoding, rows) => {
    const file = iconv.encode(`q,a\n${rows}`, encoding)
    await expect(read(file)).rejects.toThrow(/row \d+ may be garbled.*Name the file’s encoding/)
    expect(await read(file, { encoding })).toEqual(await read(`q,a\n${rows}`))
  })

  test('a named encoding is used, and a wrong one refuses the rows that it garbles', async () => {
    const file = iconv.encode('q,a\n運費,重量\nfee,weight\n', 'big5')
    expect((await read(file, { encoding: 'big5' }))[0]).toEqual({ q: '運費', a: '重量' })
    expect(await read(file, { encoding: 'utf-8' })).toEqual([
      expect.stringMatching(/^2: .*unreadable/),
      { q: 'fee', a: 'weight' },
    ])
    await expect(read(file, { encoding: 'klingon' })).rejects.toThrow('not a known encoding')
  })
})

describe('delimited text', () => {
  test.each([
    ['quoted commas and line breaks', 'q,a\r\n"x, y","1\r\n2"\r\n', { q: 'x, y', a: '1\n2' }],
    ['doubled quotes', 'q,a\n"say ""hi""",""""\n', { q: 'say "hi"', a: '"' }],
    ['a stray quote inside a cell', 'q,a\n5" pipe,yes\n', { q: '5" pipe', a: 'yes' }],
    ['a cell that begins with a quotation', 'q,a\n"FOB, CIF" means?,terms\n', { q: '"FOB, CIF" means?', a: 'terms' }],
    ['spaces after separators', 'q, a\nx, "y, z"\n', { q: 'x', a: 'y, z' }],
    ['semicolons around commas', 'q;a\nx, y, z;1,5\n', { q: 'x, y, z', a: '1,5' }],
    ['a sep= line and old Mac line ends', 'sep=|\rq|a\rx|y', { q: 'x', a: 'y' }],
    ['headers with case, width and notes', ' ＡＮＳＷＥＲ *,,问题（必填）\ny,note,x\n', { q: 'x', a: 'y' }],
    ['bilingual headers', '问题 Question,答案/Answer\nx,y\n', { q: 'x', a: 'y' }],
    ['a code fence', '```csv\nq,a\nx,y\n```\n', { q: 'x', a: 'y' }],
    ['a repeated header', 'q,a\nq,a\nx,y\n', { q: 'x', a: 'y' }],
    ['the first stand-in header', 'q,a,owner,Team (required)\nx,y,o,t\n', { q: 'x', a: 'y', category: 't' }],
    ['a header beside its stand-in', 'q,a,team,category\nx,y,t,c\n', { q: 'x', a: 'y', category: 'c' }],
    ['numbered columns', 'q,a,index1,index2\nx,y,s,t\n', { q: 'x', a: 'y', similar: 's\nt' }],
    ['indexes beyond the header', 'q,a,indexes\nx,y,s,t\n', { q: 'x', a: 'y', similar: 's\nt' }],
    [
      'a whole alias before a shortened one',
      'q,a,问题（选填，单元格内一行一个）\nx,y,s',
      { q: 'x', a: 'y', similar: 's' },
    ],
  ])('%s', async (_, file, expected) => expect(await read(file)).toEqual([expected]))

  test('rows are numbered as a spreadsheet shows them', async () => {
    const rows = await records('Our questions\n\nq,a\n"two\nlines",y\n,\n   \nx,z\n')
    expect(rows.map(({ row }) => row)).toEqual([4, 7])
  })

  test('an open quote spoils its own row and no other', async () => {
    expect(await read('q,a\n"open,y\nnext,z\n"last",w\n')).toEqual([
      expect.stringMatching(/^2: .*quotation mark/),
      { q: 'next', a: 'z' },
      { q: 'last', a: 'w' },
    ])
  })

  test('an unquoted comma is refused, even where a blank last column could take the overflow', async () => {
    const rows = await read('q,a,category\nx,one, two,c\ny,one, two,\nz,ok,\nv,ok,\nw,ok,c\n')
    expect(rows.slice(0, 3)).toEqual([
      expect.stringMatching(/^2: The row has 4 cells/),
      expect.stringMatching(/^3: The row has 4 cells/),
      { q: 'z', a: 'ok', category: '' },
    ])
  })

  test('a spreadsheet error is not taken for text', async () => {
    expect(await read('q,a\nx,#N/A\n')).toEqual(['2: The cell holds the spreadsheet error #N/A.'])
  })

  test('unknown headers are listed with the accepted ones, and can be mapped', async () => {
    const file = 'Report\nAsk;Reply\nx;y\n'
    await expect(read(file)).rejects.toThrow(/Found: “Ask”, “Reply”.*Accepted: Question\/问题\/q/)
    expect(await read(file, { mapping: { Ask: 'q', Reply: 'a' } })).toEqual([{ q: 'x', a: 'y' }])
    expect(await read('x,y\n', { headerRow: 0, mapping: { '(A)': 'q', '(B)': 'a' } })).toEqual([{ q: 'x', a: 'y' }])
  })

  test('two columns for one field are refused by name until one is left out', async () => {
    await expect(read('q,a,答案\nx,y,z\n')).rejects.toThrow('“a” and “答案” both mean Answer')
    expect(await read('q,a,答案\nx,y,z\n', { mapping: { a: '' } })).toEqual([{ q: 'x', a: 'z' }])
  })

  test('the rest of a column settles a doubtful date or number, and otherwise the user does', async () => {
    expect(await answers('q,a\nx,01/02/2026\ny,31/01/2026', cell.date())).toEqual(['2026-02-01', '2026-01-31'])
    await expect(answers('q,a\nx,01/02/2026', cell.date())).rejects.toThrow('2026-02-01 or 2026-01-02')
    expect(await answers('q,a\nx,01/02/2026', cell.date(), { dateOrder: 'month-first' })).toEqual(['2026-01-02'])
    expect(await answers('q;a\nx;1.234\ny;12,5', cell.decimal())).toEqual(['1234', '12.5'])
    expect(await answers('q,a\nx,"1,234"', cell.decimal())).toEqual(['1234'])
    await expect(answers('q;a\nx;1,234', cell.decimal())).rejects.toThrow('1234 or 1.234')
  })
})

describe('JSON Lines', () => {
  test('long numbers stay exact, a missing key is not a blank, and a bad line is reported by number', async () => {
    const file = '{"q":12345678901234567891,"a":"[1234567890123456789]"}\n\n{"q":"x","similar":["s","t"]}\n{"q":\n'
    expect(await read(file)).toEqual([
      { q: '12345678901234567891', a: '[1234567890123456789]' },
      { q: 'x', similar: 's\nt' },
      '4: The line is not a JSON object.',
    ])
  })

  test('a code fence and a comment line are passed over', async () => {
    expect(await records('```jsonl\n// note\n{"q":"x"}\n```')).toMatchObject([{ row: 3, texts: { q: 'x' } }])
  })

  test('one array of objects reads alike', async () => {
    expect(await read('[\n {"q": "x", "a": null}\n]')).toEqual([{ q: 'x', a: '' }])
  })
})

describe('workbooks', () => {
  const header = rowXml(1, 'q', 'a')
  const sheet = (...rows) => `<sheetData>${rows.join('')}</sheetData>`

  test('another program’s workbook reads, dates included', async () => {
    const date = { value: new Date(Date.UTC(2026, 0, 31)), format: 'mm/dd/yyyy' }
    const file = await writeExcelFile([
      ['问题', '答案'],
      ['a & <b>', date],
      ['n', 0.13],
    ]).toBuffer()
    expect(await read(file)).toEqual([
      { q: 'a & <b>', a: '2026-01-31' },
      { q: 'n', a: '0.13' },
    ])
  })

  test.each([
    [0, '0.13000000000000001', '0.13'],
    [0, '8.4713E+9', '8471300000'],
    [14, '46053', '2026-01-31'],
    [31, '46053.5', '2026-01-31 12:00:00'],
    ['yyyy"年"m"月"d"日"', '46053', '2026-01-31'],
    [10, '6.5000000000000002E-2', '6.5%'],
    ['0000000000', '101210000', '0101210000'],
    ['0.00_ ', '8471.3', '8471.30'],
    [2, '7.1234', '7.1234'],
    ['[Red]0.0" days"', '3', '3.0'],
  ])('format %s shows %s as %s', async (format, stored, shown) => {
    const sheets = { S: sheet(header, rowXml(2, 'x', `<c s="1"><v>${stored}</v></c>`)) }
    expect(await read(workbook({ sheets, formats: [format] }))).toEqual([{ q: 'x', a: shown }])
  })

  test('the 1904 date system gives the same day', async () => {
    const sheets = { S: sheet(header, rowXml(2, 'x', '<c s="1"><v>44591</v></c>')) }
    expect(await read(workbook({ sheets, formats: [14], from1904: true }))).toEqual([{ q: 'x', a: '2026-01-31' }])
  })

  test('a code that the spreadsheet rounded is refused', async () => {
    const sheets = { S: sheet(header, rowXml(2, 'x', '<c><v>1.2345678901234499E+17</v></c>')) }
    await expect(answers(workbook({ sheets }), cell.code())).rejects.toThrow('lost digits')
  })

  test('rich text, merged cells and formulas read as they show', async () => {
    const rows = sheet(
      header,
      rowXml(2, '<c t="s"><v>0</v></c>', '<c t="str"><f>A1</f><v>result</v></c>'),
      rowXml(3, 'merged', '<c/>'),
      rowXml(4, 'unsaved', '<c><f>1+1</f></c>'),
    )
    const strings = ['<r><t>one_x000D_\n</t></r><r><t>two</t></r><rPh><t>guide</t></rPh>']
    const sheets = { S: `${rows}<mergeCells><mergeCell ref="B2:B3"/></mergeCells>` }
    expect(await read(workbook({ sheets, strings }))).toEqual([
      { q: 'one\ntwo', a: 'result' },
      { q: 'merged', a: 'result' },
      expect.stringMatching(/^4: .*formula without a saved result/),
    ])
  })

  test('every visible sheet with the header is read, and notes are not', async () => {
    const table = (q) => sheet(header, rowXml(2, q, 'y'))
    const notes = sheet(rowXml(1, 'Question', 'What the customer asks'), rowXml(2, 'Note', 'Keep it short'))
    const file = workbook({ sheets: { Notes: notes, One: table('1'), '.Old': table('old'), Two: table('2') } })
    expect((await read(file)).map(({ q }) => q)).toEqual(['1', '2'])
    expect((await readTable(file, layout)).skippedSheets).toEqual(['Notes'])
  })

  test('a million empty rows count for nothing', { timeout: 120_000 }, async () => {
    const empty = '<row><c s="1"/></row>'.repeat(1_000_000)
    const file = workbook({ sheets: { S: sheet(header, empty, rowXml(1_000_002, 'x', 'y')) } })
    expect(await records(file)).toMatchObject([{ row: 1_000_002, texts: { q: 'x', a: 'y' } }])
  })
})

describe('files that cannot be read', () => {
  const small = () => workbook({ sheets: { S: `<sheetData>${rowXml(1, 'q', 'a')}${' '.repeat(100_000)}</sheetData>` } })
  const declaring = (size) => {
    const file = small()
    file.writeUInt32LE(size, file.lastIndexOf('PK\x01\x02') + 24)
    return file
  }

  test.each([
    ['a workbook that declares too much', () => declaring(600 * 2 ** 20), 'larger than 500 MB once unzipped'],
    ['a workbook that unzips to more than it declares', () => declaring(100), 'damaged'],
    ['a workbook cut short', () => small().subarray(0, 300), 'damaged'],
    ['deep nesting', () => workbook({ sheets: { S: `${'<a>'.repeat(99)}${'</a>'.repeat(99)}` } }), 'damaged'],
    ['an old workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'Save it as .xlsx'],
    ['too many bytes', () => Buffer.alloc(50 * 2 ** 20 + 1), 'larger than 50 MB'],
    ['too many rows', () => `q\n${'x\n'.repeat(500_001)}`, 'more than 500,000 rows'],
    ['too many columns', () => `q,a\n${','.repeat(1000)}x`, 'Row 2 has more than 1000 columns'],
  ])('%s', { timeout: 60_000 }, (_, file, cause) => expect(read(file())).rejects.toThrow(cause))
})

describe('writing', () => {
  const columns = [
    { key: 'q', header: '问题' },
    { key: 'a', header: 'Answer' },
  ]
  const pieces = [...'=+-@\'",;\t\n\r <>&#\\_汉é😀\x07', '#N/A', '_x0041_', '007', '1e5', 'sep=', '\ufffd']
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join(''))

  test.each(exportFormats)('any %s export reads back as it was', { timeout: 60_000 }, (format) =>
    fc.assert(
      fc.property(fc.array(fc.record({ q: text.map((q) => `${q}x`), a: text }), { maxLength: 4 }), async (rows) => {
        const file = await buffer(writeTable(format, columns, [rows, []]))
        expect(await read(file)).toEqual(rows.map(({ q, a }) => ({ q: cleanText(q), a: cleanText(a) })))
      }),
      { seed: 7, numRuns: 200 },
    ),
  )

  test('a cell that starts like a formula stays text', async () => {
    const rows = [{ q: '=1+1', a: -5 }]
    expect(String(await buffer(writeTable('csv', columns, [rows])))).toBe("\ufeff问题,Answer\r\n'=1+1,-5\r\n")
    const file = await buffer(writeTable('xlsx', columns, [rows]))
    expect(await readSheet(file)).toEqual([
      ['问题', 'Answer'],
      ['=1+1', -5],
    ])
  })

  test('rows beyond a full sheet go on to the next', async () => {
    const rows = ['1', '2', '3', '4', '5'].map((q) => ({ q, a: 'y' }))
    const file = await buffer(writeWorkbook(columns, [rows], 3))
    expect((await readTable(file, layout)).sheets).toHaveLength(3)
    expect(await read(file)).toEqual(rows)
  })
})
