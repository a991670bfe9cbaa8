import { posix } from 'node:path'
import { AppError, fail, isAppError } from '@/lib/shared/errors'
import { fileMessages } from '@/lib/shared/messages/tables'
import { tableLimits } from '@/lib/shared/tables'
import { readWorksheet, textCollector } from './read-worksheet'
import { refuseLargeWorkbook, rowBudget, type Sheet } from './sheet'
import { openArchive, type WorkbookArchive } from './workbook-archive'
import { readFormats } from './workbook-numbers'

const WORKBOOK_PART = 'xl/workbook.xml'

/** The path of each part, under its relation id and under the last word of its type. */
async function readPaths(archive: WorkbookArchive): Promise<Map<string, string>> {
  const paths = new Map<string, string>()
  await archive.scan('xl/_rels/workbook.xml.rels', {
    open(_, { Id = '', Type = '', Target = '' }) {
      const path = posix.resolve('/xl', Target).slice(1)
      paths.set(Id, path).set(`type:${posix.basename(Type)}`, path)
    },
  })
  return paths
}

async function readStrings(archive: WorkbookArchive, path: string): Promise<string[]> {
  const strings: string[] = []
  const collector = textCollector()
  await archive.scan(path, {
    ...collector,
    close(name) {
      collector.close(name)
      if (name === 'si' && strings.push(collector.take()) > tableLimits.cells) refuseLargeWorkbook()
    },
  })
  return strings
}

async function readSheets(archive: WorkbookArchive): Promise<Sheet[]> {
  if (!archive.has(WORKBOOK_PART)) fail('invalid_input', fileMessages.notATable)
  const paths = await readPaths(archive)
  const visible: { name?: string; path: string }[] = []
  let from1904 = false
  await archive.scan(WORKBOOK_PART, {
    open(name, attributes) {
      if (name === 'workbookPr') from1904 ||= attributes.date1904 === '1' || attributes.date1904 === 'true'
      if (name !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]
      visible.push({ name: attributes.name, path: paths.get(id ?? '') ?? '' })
    },
  })
  const workbook = {
    archive,
    strings: await readStrings(archive, paths.get('type:sharedStrings') ?? 'xl/sharedStrings.xml'),
    formats: await readFormats(archive, paths.get('type:styles') ?? 'xl/styles.xml', from1904),
    admit: rowBudget(),
  }
  const sheets: Sheet[] = []
  for (const { name, path } of visible) {
    if (!archive.has(path)) throw new RangeError('A sheet has no part')
    sheets.push({ name, rows: await readWorksheet(workbook, path) })
  }
  return sheets
}

/** The visible sheets of an XLSX file. */
export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  try {
    return await readSheets(await openArchive(bytes))
  } catch (cause) {
    throw isAppError(cause) ? cause : new AppError('invalid_input', fileMessages.damagedWorkbook, undefined, { cause })
  }
}
