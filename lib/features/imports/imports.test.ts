import fs from 'node:fs'
import path from 'node:path'
import iconv from 'iconv-lite'
import { readSheet } from 'read-excel-file/node'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import writeExcelFile from 'write-excel-file/node'
import { type Company, Gatehouse } from '@/e2e/support/gatehouse'
import { exportFormats } from '@/lib/shared/tables'

let app: Gatehouse
let acme: Company
let other: Company

beforeAll(async () => {
  app = await Gatehouse.start()
  acme = app.acme
  other = await app.addCompany('other')
})
afterAll(() => app.stop())

const kind = 'knowledge'
const counts = (created, updated, unchanged) => ({ created, updated, unchanged })
const upload = async (file, { admin } = acme) => (await admin.do('imports.upload', { kind, name: 'faq' }, file)).id
const preview = async (file, choices?) => acme.admin.do('imports.preview', { id: await upload(file), ...choices })
const apply = async (file, choices?, company = acme) =>
  company.admin.do('imports.apply', { id: await upload(file, company), ...choices })
const downloaded = async (operation, input, { admin } = acme) =>
  Buffer.from(await (await admin.request(operation, input)).arrayBuffer())
const stored = async (question, company = acme) =>
  String(await downloaded('imports.export', { kind, format: 'jsonl' }, company))
    .split('\n')
    .flatMap((line) => (line ? JSON.parse(line) : []))
    .find((row) => row.question === question)

describe('exports', () => {
  test.each(exportFormats)('an empty %s export imports again', async (format) => {
    expect(await apply(await downloaded('imports.export', { kind, format }))).toEqual(counts(0, 0, 0))
  })

  test('a one-row export imports again unchanged, here and into another company', async () => {
    const entry = { question: '=SUM(A1), "really"?', answer: '- one\r\n- two\t<b>&', similar: ['+1', '007'] }
    await acme.admin.do('knowledge.create', { ...entry, category: '@home' })
    const results = []
    for (const format of exportFormats) {
      const file = await downloaded('imports.export', { kind, format })
      expect(await apply(file)).toEqual(counts(0, 0, 1))
      results.push(await apply(file, {}, other))
    }
    expect(results).toEqual([counts(1, 0, 0), counts(0, 0, 1), counts(0, 0, 1)])
    const copy = await stored(entry.question, other)
    expect(copy).toMatchObject({ ...entry, answer: '- one\n- two\t<b>&', category: '@home' })
    expect(copy.id).not.toBe((await stored(entry.question)).id)
  })

  test('the template imports as it is, and after a spreadsheet has saved it again', async () => {
    const workbook = await downloaded('imports.template', { kind, format: 'xlsx' })
    expect(await apply(workbook)).toEqual(counts(1, 0, 0))
    const rows = await readSheet(workbook)
    const tabs = rows.map((row) => row.map((cell) => `"${cell ?? ''}"`).join('\t')).join('\r\n')
    const csv = String(await downloaded('imports.template', { kind, format: 'csv' })).slice(1)
    for (const saved of [
      await writeExcelFile(rows).toBuffer(),
      iconv.encode(tabs, 'utf-16le', { addBOM: true }),
      iconv.encode(csv, 'gbk'),
    ]) {
      expect(await apply(saved)).toEqual(counts(0, 0, 1))
    }
  })
})

describe('importing', () => {
  test('a GBK file with a title is found by a two-character query, and importing it again changes nothing', async () => {
    const file = iconv.encode('常见问题\r\n\r\n问题,答案,分类\r\n怎么申请退税,"先报关,再申报",税务\r\n', 'gbk')
    expect(await apply(file)).toEqual(counts(1, 0, 0))
    expect((await acme.call('search_knowledge', { query: '退税' })).text).toContain('先报关,再申报')
    expect(await apply(file)).toEqual(counts(0, 0, 1))
  })

  test('the preview shows what would be overwritten, and changes nothing', async () => {
    await apply('question,answer,category\nHours,9 to 5,Office\n')
    expect(await preview('answer,question,notes\n8 to 6,Hours,x\nYes,Parking,\n')).toMatchObject({
      ...counts(1, 1, 0),
      columns: [{ field: 'answer' }, { field: 'question' }, { label: 'notes', field: null, sample: 'x' }],
      overwrites: [{ place: 'Row 2', key: 'Hours', column: 'Answer', before: '9 to 5', after: '8 to 6' }],
      newRows: [{ place: 'Row 3', values: { question: 'Parking', answer: 'Yes' } }],
    })
    expect(await stored('Hours')).toMatchObject({ answer: '9 to 5' })
    expect(await stored('Parking')).toBeUndefined()
  })

  test('an absent column keeps its value, and a blank cell clears it', async () => {
    await apply('question,answer,category\nWifi,guest,Office\n')
    expect(await apply('question,answer\nWifi,staff\n')).toEqual(counts(0, 1, 0))
    expect(await stored('Wifi')).toMatchObject({ answer: 'staff', category: 'Office' })
    await apply('question,category\nWifi,\n')
    expect(await stored('Wifi')).toMatchObject({ answer: 'staff', category: null })
    await expect(apply('question,category\nNew,Office\n')).rejects.toThrow('Row 2, Answer: A new row needs this column')
  })

  test('an id lets a row change its key, but not to another row’s, and another company’s id means nothing', async () => {
    await apply('q,a\nOld name,1\nTaken,2\n')
    const { id } = await stored('Old name')
    await expect(apply(`id,q\n${id},Taken\n`)).rejects.toThrow('Another stored row already has this Question')
    await expect(apply(`id,q,a\n${id},Twin,1\n,Twin,2\n`)).rejects.toThrow('Row 3 has the same Question')
    expect(await apply(`id,q\n${id},New name\n`)).toEqual(counts(0, 1, 0))
    expect(await apply(`id,q,a\n${id},Theirs,3\n`, {}, other)).toEqual(counts(1, 0, 0))
    expect(await stored('New name')).toMatchObject({ id, answer: '1' })
  })

  test('one refused row stops them all unless the user skips it, and the report can be corrected and imported', async () => {
    const id = await upload('q,a\nGood,yes\nBlank,\nGood,yes\nGood,no\n')
    await expect(acme.admin.do('imports.apply', { id })).rejects.toThrow(
      /2 rows were refused.*\nRow 3, Answer: .*\nRow 5: Row 2 has the same Question/,
    )
    expect(await stored('Good')).toBeUndefined()
    expect(await acme.admin.do('imports.apply', { id, skipRefused: true })).toEqual({ ...counts(1, 0, 1), skipped: 2 })
    const report = String(await downloaded('imports.report', { id, format: 'csv' }))
    expect(report).toMatch(/Row 3,Answer: .*,Blank,\r\nRow 5,.*,Good,no\r\n$/)
    expect(await apply(report.replace('Blank,', 'Blank,filled'))).toEqual(counts(1, 1, 0))
  })

  test('unknown headers come back with their columns, to be mapped', async () => {
    const file = 'Ask,Reply\nLunch,Noon\n'
    const { problem, columns } = await preview(file)
    expect(problem).toContain('Found: “Ask”, “Reply”')
    expect(columns.map(({ label }) => label)).toEqual(['Ask', 'Reply'])
    await expect(apply(file, { mapping: { Ask: 'query' } })).rejects.toThrow('“query” is not a field')
    expect(await apply(file, { mapping: { Ask: 'question', Reply: 'answer' } })).toEqual(counts(1, 0, 0))
  })

  test('the same file sent three times at once is imported once, and a repeated click repeats the result', async () => {
    const file = `q,a\n${Array.from({ length: 300 }, (_, index) => `At once ${index},x`).join('\n')}`
    const [first, second] = await Promise.all([upload(file), upload(file)])
    const results = await Promise.all([first, first, second].map((id) => acme.admin.do('imports.apply', { id })))
    expect(results[0]).toEqual(results[1])
    expect(results[1].created + results[2].created).toBe(300)
    expect(
      await app.installation.query(`SELECT "id" FROM "KnowledgeEntry" WHERE "question" LIKE 'At once%'`),
    ).toHaveLength(300)
  })

  test('an upload belongs to its company and to those who may edit its kind', async () => {
    const id = await upload('q,a\nx,y\n')
    const clerk = await acme.addMember('clerk', ['trade'])
    for (const operation of ['imports.preview', 'imports.apply', 'imports.progress', 'imports.report']) {
      expect(await other.admin.attempt(operation, { id, format: 'csv' })).toMatchObject({ code: 'not_found' })
      expect(await clerk.attempt(operation, { id, format: 'csv' })).toMatchObject({ code: 'forbidden' })
    }
    for (const operation of ['imports.export', 'imports.template', 'imports.kind']) {
      expect(await clerk.attempt(operation, { kind, format: 'csv' })).toMatchObject({ code: 'forbidden' })
    }
    expect(await clerk.attempt('imports.upload', { kind, name: 'x' }, 'q,a')).toMatchObject({ code: 'forbidden' })
  })

  test('an upload past the limit is refused by name', async () => {
    await expect(upload(Buffer.alloc(51 * 2 ** 20))).rejects.toThrow('payload_too_large: The file is larger than 50 MB')
  })
})

describe('the command line', () => {
  const inData = (name) => path.join(app.installation.dataDir, name)
  const run = (...args) => app.installation.run([...args, '--company', 'other'])
  const cli = (...args) => app.installation.cli(...args, '--company', 'other')

  test('imports and exports, with a dry run first', async () => {
    fs.writeFileSync(inData('faq.csv'), 'Ask;a\nBy command;yes\nBlank;\n')
    const importing = ['import', kind, inData('faq.csv'), '--map', 'Ask=question']
    expect(await cli(...importing, '--dry-run')).toEqual({ ...counts(1, 0, 0), refused: 1 })
    expect(await run(...importing)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('Row 3') })
    expect(await cli(...importing, '--skip-refused')).toEqual({ ...counts(1, 0, 0), skipped: 1 })
    expect((await run('export', kind, '--format', 'jsonl')).stdout).toContain('"question":"By command"')
    await cli('export', kind, '--out', inData('out.xlsx'))
    expect(await cli('import', kind, inData('out.xlsx'))).toMatchObject({ created: 0, updated: 0 })
  })

  test('exports calls, and names the kinds when one is unknown', async () => {
    await other.call('search_knowledge', { query: 'command' })
    expect((await run('export', 'calls', '--format', 'csv')).stdout).toContain('search_knowledge')
    expect(await run('export', 'cats')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Kinds: .*knowledge/),
    })
  })
})
