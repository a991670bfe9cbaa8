import fs from 'node:fs'
import path from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'

let app: Gatehouse
beforeAll(async () => {
  app = await Gatehouse.start({ init: ['--sample', '--locale', 'en'] })
})
afterAll(() => app.stop())

async function attemptImport(text, user = app.acme.admin) {
  const { id } = await user.do('imports.upload', { kind: 'knowledge', name: 'file' }, text)
  return user.attempt('imports.apply', { id })
}
async function importText(text) {
  const reply = await attemptImport(text)
  expect(reply.message).toBeUndefined()
  return reply.data
}
const listed = async (search) => (await app.acme.admin.do('knowledge.list', { search })).items.reverse()
const exported = async (user = app.acme.admin) =>
  (await user.request('imports.export', { kind: 'knowledge', format: 'csv' })).text()

test('an import makes categories, shows in the next search, and repeating it or its export changes nothing', async () => {
  const csv = '问题,答案,分类,相似问题\nHow do I get an invoice?,Ours,HR,"bill  please\nreceipt"\n年假几天,十天,hr,\n'
  expect(await importText(csv)).toMatchObject({ created: 2 })
  expect((await app.acme.call('search_knowledge', { query: 'bill please' })).data.items[0]).toMatchObject({
    answer: 'Ours',
    category: 'HR',
    score: 1,
  })
  expect(await listed('年假')).toMatchObject([{ category: 'HR', similar: [] }])
  for (const again of [csv, await exported()])
    expect(await importText(again)).toMatchObject({ created: 0, updated: 0, unchanged: 2 })

  expect(await importText('q,a\n年假几天？,十五天\n')).toMatchObject({ created: 0, updated: 1 })
  expect((await app.acme.call('search_knowledge', { query: '年假' })).data.items).toMatchObject([
    { answer: '十五天', category: 'HR' },
  ])
})

test("FastGPT's rows become entries: its own indexes are dropped, and a passage is named by its first line", async () => {
  await importText(
    'q,a,indexes\nFG question,FG answer,"FG question\nFG answer",FG alias,FG other\n"FG passage\nwith more text",,\n',
  )
  expect(await listed('FG ')).toMatchObject([
    { question: 'FG question', answer: 'FG answer', similar: ['FG alias', 'FG other'] },
    { question: 'FG passage', answer: 'FG passage\nwith more text', similar: [] },
  ])
})

test("MaxKB's rows become entries, whether their titles are blank or repeated", async () => {
  const csv = [
    '分段标题（选填）,分段内容（必填，问题答案，最长不超过4096个字符）,问题（选填，单元格内一行一个）',
    'MK 安装,先下载,"MK 怎么装\nMK 如何部署"',
    'MK 安装,再解压,',
    ',看日志,MK 报错怎么办',
    ',MK 只有内容,',
  ].join('\n')
  await importText(csv)
  expect(await listed('MK ')).toMatchObject([
    { question: 'MK 安装', answer: '先下载', similar: ['MK 怎么装', 'MK 如何部署'] },
    { question: 'MK 安装: 再解压', answer: '再解压' },
    { question: 'MK 报错怎么办', answer: '看日志' },
    { question: 'MK 只有内容', answer: 'MK 只有内容' },
  ])
  expect(await importText(csv)).toMatchObject({ unchanged: 4 })
})

test('those layouts may have their columns in any order, a title above and a category beside them', async () => {
  await importText('Our export\nindexes,分类,a,q\nZX alias,Tools,one,ZX first\n')
  await importText(
    'Question (optional),分类,Section content (required),Section title (optional)\nZX other,Tools,two,ZX second\n',
  )
  expect(await listed('ZX ')).toMatchObject([
    { question: 'ZX first', answer: 'one', similar: ['ZX alias'], category: 'Tools' },
    { question: 'ZX second', answer: 'two', similar: ['ZX other'], category: 'Tools' },
  ])
})

test('search follows changes to more rows than fit a page or a batch, also once the index has been compacted', async () => {
  const top = async () => (await app.acme.call('search_knowledge', { query: 'bulk item 587' })).data.items[0]
  for (const version of [1, 2, 3, 4, 5]) {
    await importText(`q,a\n${Array.from({ length: 600 }, (_, i) => `bulk item ${i},version ${version}`).join('\n')}`)
    expect(await top()).toMatchObject({ question: 'bulk item 587', answer: `version ${version}` })
  }
  const everything = { filter: { search: 'bulk item' }, count: 600 }
  await app.acme.admin.do('knowledge.move', { ...everything, category: 'Bulk' })
  expect((await top()).category).toBe('Bulk')
  await app.acme.admin.do('knowledge.delete', everything)
  expect(await top()).toBeUndefined()
})

test("Dify's annotations import from CSV and from JSON Lines", async () => {
  const messages = [
    { role: 'system', content: '' },
    { role: 'user', content: 'DF two' },
    { role: 'assistant', content: 'second' },
  ]
  await importText('"Question","Answer"\n"DF one","first"\n')
  await importText(JSON.stringify({ messages }))
  expect((await listed('DF ')).map(({ question, answer }) => [question, answer])).toEqual([
    ['DF one', 'first'],
    ['DF two', 'second'],
  ])
})

test('a member imports and exports only within their categories', async () => {
  await importText('question,answer,category\nSalary bands,secret,Payroll\nLogo,blue,Design\n')
  const design = (await app.acme.admin.do('knowledge.categories')).items.find(({ name }) => name === 'Design').id
  const editor = await app.acme.addMember('editor', ['knowledge'])
  await app.installation.query(
    `UPDATE "Role" SET "readCategoryIds" = ?, "writeCategoryIds" = ? WHERE "name" = 'Role of editor'`,
    [`["${design}"]`, `["${design}"]`],
  )
  await app.acme.rightsChanged()

  expect((await exported(editor)).trim().split('\n')).toEqual([expect.any(String), expect.stringContaining('Logo')])
  for (const row of ['Salary bands,mine,Design', 'Logo,red,Payroll', 'New,a,Fresh', 'New,a,']) {
    const { id } = await editor.do(
      'imports.upload',
      { kind: 'knowledge', name: 'file' },
      `question,answer,category\n${row}\n`,
    )
    expect(JSON.stringify(await editor.attempt('imports.preview', { id }))).not.toContain('secret')
    expect([row, (await editor.attempt('imports.apply', { id })).success]).toEqual([row, false])
  }
  expect((await attemptImport('question,answer,category\nLogo,red,design\n', editor)).data).toMatchObject({
    updated: 1,
  })
})

test("an import racing with single entries cannot pass the plan's limit", async () => {
  const small = await app.addCompany('small', ['--plan', 'basic'])
  const file = path.join(app.installation.dataDir, 'many.csv')
  fs.writeFileSync(file, `q,a\n${Array.from({ length: 990 }, (_, i) => `question ${i},answer`).join('\n')}`)
  const importing = app.installation.run(['import', 'knowledge', file, '--company', 'small'])
  const count = async () => (await small.admin.do('knowledge.categories')).entries
  await expect.poll(count, { interval: 5 }).toBeGreaterThan(0)
  await Promise.all(
    Array.from({ length: 30 }, (_, i) =>
      small.admin.attempt('knowledge.create', { question: `single ${i}`, answer: 'a' }),
    ),
  )
  expect((await importing).status).toBe(0)
  expect(await count()).toBe(1000)
  expect((await attemptImport('q,a\none more,a', small.admin)).message).toContain('limit of 1,000')
})

test('everyday headers stand in, and similar questions on one line are split, but not those of an export', async () => {
  await importText(
    '序号,问题分类,常见问题,参考答案,相似问法\n1,海运,整柜运费,按箱型计费,一个柜多少钱；整箱运价 | FCL价格',
  )
  await app.acme.admin.do('knowledge.create', { question: '拼箱运费', answer: '按体积', similar: ['散货；怎么算'] })
  expect(await importText(await exported())).toMatchObject({ created: 0, updated: 0 })
  expect(await listed('运费')).toMatchObject([
    { answer: '按箱型计费', category: '海运', similar: ['一个柜多少钱', '整箱运价', 'FCL价格'] },
    { similar: ['散货；怎么算'] },
  ])
})
