import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { startLoopback } from '@/e2e/support/loopback'
import { exportFile, importFile, publicList } from '@/e2e/support/trade'

let app: Gatehouse
let mirror
let mirrorStatus = 200
const ask = (query: string, limit?: number) => app.acme.call('query_hs_code', { query, limit })
const codes = async (query: string) => (await ask(query)).data.items.map(({ code }) => code)

const national = `2027 年税则,,,,,
税则号列,货品名称,最惠国税率,增值税率,监管条件,检验检疫类别
,-马：,,,,
1012100,--改良种用,0,0.09,AB,P/Q
1012900,--其他,0.1,9%,,
8471301000,平板电脑,0,13,A,
8471309000,其他,,13,A,L
合计：4条,,,,,
`

beforeAll(async () => {
  mirror = await startLoopback((_, response) => response.writeHead(mirrorStatus).end(publicList))
  app = await Gatehouse.start({ env: { GATEHOUSE_HS_URL: mirror.url }, init: ['--locale', 'en', '--sample'] })
})
afterAll(() => Promise.all([app.stop(), mirror.close()]))

test('the sample answers on the first day, and says that it is one', async () => {
  const { text, data } = await ask('笔记本电脑')
  expect(data).toMatchObject({ sample: true, items: [{ code: '84713010.00' }, { code: '84713090.00' }] })
  expect(text).toMatch(/^Sample data/)
})

test('a company without a tariff is told where to add one, at no cost', async () => {
  const other = await app.addCompany('other', ['--locale', 'en'])
  expect(await other.call('query_hs_code', { query: '8471' })).toMatchObject({
    isError: true,
    text: expect.stringMatching(/No tariff is loaded.*\/tariff/),
  })
  expect((await other.records()).map(({ points }) => points)).toEqual([0])
})

test('one action downloads the public list, without its totals, and the sample steps aside', async () => {
  mirrorStatus = 503
  await expect(app.acme.admin.do('tariff.download')).rejects.toThrow(/HTTP 503/)
  mirrorStatus = 200
  expect(await app.acme.admin.do('tariff.download')).toEqual({ created: 12, updated: 0, unchanged: 0 })
  expect((await ask('laptop')).data).toMatchObject({
    sample: false,
    items: [{ code: '8471.30', details: {} }],
    sources: [{ edition: 'HS 2022' }],
    notices: [expect.stringContaining('model-labelled')],
  })
  expect([await codes('999999'), await codes('drone')]).toEqual([[], []])
  expect((await app.acme.records()).at(-1).points).toBe(1)
})

test('codes match in any punctuation, and words match whole', async () => {
  for (const query of ['847130', '8471.30', '８４７１－３０']) expect(await codes(query)).toEqual(['8471.30'])
  expect(await codes('10121')).toEqual(['0101.21'])
  expect(await codes('tires')).toEqual(['4011.10'])
})

test('a withdrawn code offers its siblings, and a longer one is not made up', async () => {
  expect(await codes('851712')).toEqual(['8517.13', '8517.14'])
  expect((await ask('851712')).text).toMatch(/^8517.12 is not in the loaded tariff; it may have been withdrawn/)
  expect((await ask('8471300000')).data).toMatchObject({
    items: [{ code: '8471.30' }],
    notices: [expect.stringContaining('goes only as far as 8471.30')],
  })
})

test("a company's tariff hangs under the public headings, with its rates and its own columns", async () => {
  expect(await importFile(app.acme, 'tariff', national, { edition: '2027' })).toMatchObject({ created: 4 })
  const { text, data } = await ask('84713090.00')
  expect(data.items).toEqual([
    {
      code: '84713090.00',
      name: '其他',
      edition: '2027',
      path: ['8471 Automatic data processing machines', '8471.30 Portable machines of up to 10kg'],
      details: { 'VAT rate': '13%', 'Supervision conditions': 'A', 检验检疫类别: 'L' },
    },
  ])
  expect(text).toContain('VAT rate: 13%; Supervision conditions: A; 检验检疫类别: L')
  expect((await ask('马 其他')).data.items).toMatchObject([
    { code: '01012900', path: ['01 Live animals', '0101 Horses and asses', '马'], details: { 'MFN rate': '10%' } },
  ])
  expect((await ask('8471', 2)).data).toMatchObject({ total: 4, notices: ['Showing 2 of 4 lines.'] })
})

test('a code that a spreadsheet rounded refuses the file', async () => {
  await expect(importFile(app.acme, 'tariff', '税号,名称\n8517130000,手机\n8.47E+09,电脑')).rejects.toThrow(
    /lost digits/,
  )
  expect(await codes('8517130000')).toEqual(['8517.13'])
})

test.each(['csv', 'xlsx', 'jsonl'])('a %s export imports again unchanged', async (format) => {
  const file = await exportFile(app.acme, 'tariff', format)
  expect(await importFile(app.acme, 'tariff', file)).toEqual({ created: 0, updated: 0, unchanged: 16 })
})

test('the newest edition answers until an admin chooses another', async () => {
  await importFile(app.acme, 'tariff', 'edition,code,name\n2025,8471300000,便携式电脑')
  expect(await codes('laptop')).toEqual(['84713010.00', '84713090.00'])
  await app.acme.admin.do('tariff.chooseEdition', { edition: '2025' })
  expect(await codes('laptop')).toEqual(['84713000.00'])
  await app.acme.admin.do('tariff.deleteEdition', { edition: '2025' })
  expect(await codes('laptop')).toEqual(['84713010.00', '84713090.00'])
})

test('an edited alias holds on the next call, and deleting it brings back the built-in one', async () => {
  await app.acme.admin.do('tariff.saveAlias', { term: 'Laptops', codes: ['8471.3090.00'] })
  expect((await ask('laptop')).data).toMatchObject({
    items: [{ code: '84713090.00' }],
    notices: [expect.stringContaining("company's own alias")],
  })
  await app.acme.admin.do('tariff.deleteAlias', { term: 'laptop' })
  expect(await codes('laptop')).toHaveLength(2)
})
