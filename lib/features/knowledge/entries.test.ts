import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse, KeyClient } from '@/e2e/support/gatehouse'

let app: Gatehouse
beforeAll(async () => {
  app = await Gatehouse.start({ init: ['--locale', 'zh-CN'] })
})
afterAll(() => app.stop())

const add = (question, answer = '-', more = {}) => app.acme.admin.do('knowledge.create', { question, answer, ...more })
const found = async (client, query, more = {}) =>
  (await client.call('search_knowledge', { query, ...more })).data.items.map((item) => item.question)
const categoryId = async (name) =>
  (await app.acme.admin.do('knowledge.categories')).items.find((category) => category.name === name).id

test('sample entries are marked, give way to the first real one, and go in one step', async () => {
  const { acme } = app
  await acme.admin.do('sample.add')
  const sample = await acme.call('search_knowledge', { query: '发票' })
  expect(sample.data.items[0]).toMatchObject({ question: '如何开具发票？', category: '财务', sample: true })
  expect(sample.text).toContain('示例数据')

  await add('会议室怎么预订？', '在前台登记。', { category: '公司' })
  expect(await found(acme, '发票')).toEqual([])
  await acme.admin.do('sample.remove')
  expect(await acme.admin.do('knowledge.categories')).toMatchObject({
    items: [{ name: '公司' }],
    entries: 1,
    samples: 0,
  })
})

test('search_knowledge answers in the documented shape, and a two-character Chinese query finds its entry', async () => {
  const { id } = await add('请问客户的退款一般多久能够到账？', '三个工作日。')
  const hit = await app.acme.call('search_knowledge', { query: '退款' })
  expect(hit.text).toBe('问：请问客户的退款一般多久能够到账？\n答：三个工作日。')
  expect(hit.data).toEqual({
    degraded: false,
    items: [
      {
        id,
        question: '请问客户的退款一般多久能够到账？',
        answer: '三个工作日。',
        category: null,
        score: expect.any(Number),
      },
    ],
  })
  expect(await app.acme.call('search_knowledge', { query: 'qwzxv' })).toMatchObject({
    text: '未找到相关知识',
    data: { items: [], degraded: false },
    isError: false,
  })
  expect(
    (await app.acme.rpc('tools/call', { name: 'search_knowledge', arguments: { query: 'a', top_k: 21 } })).error,
  ).toMatchObject({
    code: -32602,
    message: expect.stringContaining('top_k'),
  })
})

test('create_knowledge_entry takes only existing categories, and a retry adds nothing', async () => {
  const key = await app.acme.createKey({ enable: ['create_knowledge_entry'] })
  const entry = {
    question: `年假${'有'.repeat(60)}`,
    answer: '十天\r\n',
    category: '公司',
    similar_questions: ['holiday\nallowance'],
  }
  const first = await key.call('create_knowledge_entry', entry)
  expect(first).toMatchObject({ text: `已新增知识：年假${'有'.repeat(48)}`, data: { category: '公司' } })
  expect(await app.acme.admin.do('knowledge.get', { id: first.data.id })).toMatchObject({
    answer: '十天',
    similar: ['holiday allowance'],
  })
  expect((await key.call('create_knowledge_entry', entry)).data).toEqual({ ...first.data, duplicate: true })
  expect((await key.call('create_knowledge_entry', { ...entry, answer: '五天' })).text).toContain('已有相同问题')
  expect(await key.call('create_knowledge_entry', { question: 'q', answer: 'a', category: '法务' })).toMatchObject({
    isError: true,
    text: '分类不存在：「法务」。可用分类：公司',
  })
})

test('a new, edited, moved or deleted entry shows in the very next search of another process', async () => {
  const second = await app.installation.serve()
  const other = new KeyClient({ installation: app.installation, url: second.url }, 'acme', app.acme.key, app.acme.keyId)
  const { admin } = app.acme
  expect(await found(other, 'parking')).toEqual([])
  for (let round = 0; round < 5; round++) {
    const { id } = await add('Where is the parking?')
    expect(await found(other, 'parking')).toEqual(['Where is the parking?'])
    await admin.do('knowledge.update', { id, question: 'Where is the canteen?', answer: '-' })
    expect([await found(other, 'parking'), await found(other, 'canteen')]).toEqual([[], ['Where is the canteen?']])
    await admin.do('knowledge.move', { ids: [id], category: '公司' })
    expect(await found(other, 'canteen', { category: '公司' })).toEqual(['Where is the canteen?'])
    await admin.do('knowledge.delete', { ids: [id] })
    expect(await found(other, 'canteen')).toEqual([])
  }
  await second.stop()
})

test("concurrent writes in two processes cannot pass the plan's entry limit", async () => {
  const small = await app.addCompany('small', ['--plan', 'pro', '--sample', '--locale', 'zh-CN'])
  await app.installation.query(`UPDATE "Plan" SET "knowledgeEntries" = 7 WHERE "id" = 'pro'`)
  const key = await small.createKey({ enable: ['create_knowledge_entry'] })
  const second = await app.installation.serve()
  const clients = [key, new KeyClient({ installation: app.installation, url: second.url }, 'small', key.key, key.keyId)]
  const replies = await Promise.all(
    Array.from({ length: 30 }, (_, i) =>
      clients[i % 2].call('create_knowledge_entry', { question: `q${i}`, answer: 'a' }),
    ),
  )
  expect(replies.filter((reply) => reply.text.includes('知识条数达套餐上限'))).toHaveLength(23)
  expect(await small.admin.do('knowledge.categories')).toMatchObject({ entries: 7, limit: 7 })
  expect(await found(small, '退款多久到账')).toEqual([])
  await second.stop()
})

test('a key, an agent and an argument can each only narrow the categories that are searched', async () => {
  const { acme } = app
  await add('Bonus dates', 'March', { category: 'HR' })
  await add('Bonus miles', 'Ask sales', { category: 'Sales' })
  await add('Bonus of no category')
  const [hr, sales] = [await categoryId('HR'), await categoryId('Sales')]
  const key = await acme.createKey({ categoryIds: [sales], enable: ['create_knowledge_entry'] })
  const agent = await acme.admin.do('agents.save', { name: 'People', categoryIds: [hr] })

  expect(await found(acme, 'bonus')).toHaveLength(3)
  expect(await found(acme, 'bonus', { category: 'ｈｒ' })).toEqual(['Bonus dates'])
  expect(await found(acme, 'bonus', { agent_id: agent.id })).toEqual(['Bonus dates'])
  expect(await found(key, 'bonus')).toEqual(['Bonus miles'])
  expect(await found(key, 'bonus', { agent_id: agent.id })).toEqual([])
  expect((await key.call('search_knowledge', { query: 'bonus', category: 'HR' })).text).toBe(
    '分类不存在：「HR」。可用分类：Sales',
  )
  expect((await key.call('create_knowledge_entry', { question: 'x', answer: 'y', category: 'HR' })).text).toBe(
    '分类「HR」不存在，或你没有该分类的写入权限。可用分类：Sales',
  )
  expect((await key.call('create_knowledge_entry', { question: 'x', answer: 'y' })).data.category).toBe('Sales')

  await acme.admin.do('agents.save', { ...agent, enabled: false })
  for (const agent_id of [agent.id, 'agt_missing']) {
    expect(await acme.call('search_knowledge', { query: 'bonus', agent_id })).toMatchObject({
      isError: true,
      text: '智能体不存在或已停用',
    })
  }
})

test("a member's role limits what they see and change in the console", async () => {
  const { acme } = app
  const { id: secret } = await add('Payroll run', '25th', { category: 'Payroll' })
  const { id: readOnly } = await add('Payroll contact', 'Desk 4', { category: 'Directory' })
  const { id: own } = await add('Payroll poster', 'Blue', { category: 'Design' })
  const [directory, design] = [await categoryId('Directory'), await categoryId('Design')]
  const editor = await acme.addMember('editor', ['knowledge'])
  await app.installation.query(
    `UPDATE "Role" SET "readCategoryIds" = ?, "writeCategoryIds" = ? WHERE "name" = 'Role of editor'`,
    [JSON.stringify([directory, design]), JSON.stringify([design])],
  )
  await acme.rightsChanged()

  const idsOf = async (operation, input) => (await editor.do(operation, input)).items.map((item) => item.id).sort()
  expect(await idsOf('knowledge.list', { search: 'PAYROLL' })).toEqual([readOnly, own])
  expect(await idsOf('knowledge.search', { query: 'payroll' })).toEqual([readOnly, own])
  expect(await idsOf('knowledge.duplicates', { question: 'Payroll run' })).not.toContain(secret)
  expect(await idsOf('knowledge.categories')).toEqual([directory, design])
  const edit = { question: 'Changed', answer: '-', category: 'Design' }
  const refusals = [
    ['knowledge.get', { id: secret }, 'not_found'],
    ['knowledge.update', { id: secret, ...edit }, 'not_found'],
    ['knowledge.update', { id: readOnly, ...edit }, 'forbidden'],
    ['knowledge.delete', { ids: [own, secret] }, 'not_found'],
    ['knowledge.delete', { ids: [own, readOnly] }, 'forbidden'],
    ['knowledge.move', { ids: [own], category: 'Payroll' }, 'not_found'],
    ['knowledge.saveCategory', { name: 'Mine' }, 'forbidden'],
    ['knowledge.misses', {}, 'forbidden'],
    ['agents.save', { name: 'Mine' }, 'forbidden'],
  ]
  for (const [operation, input, code] of refusals)
    expect([operation, (await editor.attempt(operation, input)).code]).toEqual([operation, code])
  expect(await editor.do('knowledge.update', { id: own, ...edit })).toEqual({ id: own })
})

test('an edit warns of near-duplicates and never overwrites a newer one', async () => {
  const { admin } = app.acme
  const { id } = await add('How do I reset my password?', 'Use the link.')
  const near = (question, exceptId?) => admin.do('knowledge.duplicates', { question, exceptId })
  expect((await near('how can I reset the password')).items).toMatchObject([{ id }])
  expect((await near('How do I reset my password?', id)).items).toEqual([])
  expect((await near('How do I order a laptop?')).items).toEqual([])

  const opened = await admin.do('knowledge.get', { id })
  await admin.do('knowledge.update', { ...opened, answer: 'First' })
  expect((await admin.attempt('knowledge.update', { ...opened, answer: 'Second' })).code).toBe('conflict')
  expect((await admin.do('knowledge.get', { id })).answer).toBe('First')
})

test('a bulk change by filter applies only to the number of entries that was shown, and a category in use stays', async () => {
  const { admin } = app.acme
  for (const n of [1, 2, 3]) await add(`Old notice ${n}`, '-', { category: 'Archive' })
  const filter = { categoryId: await categoryId('Archive') }
  expect((await admin.attempt('knowledge.deleteCategory', { id: filter.categoryId })).message).toContain('3 entries')
  expect((await admin.attempt('knowledge.delete', { filter, count: 2 })).code).toBe('conflict')
  await admin.do('knowledge.saveCategory', { id: filter.categoryId, name: 'Attic' })
  expect((await app.acme.call('search_knowledge', { query: 'old notice' })).data.items[0].category).toBe('Attic')
  expect(await admin.do('knowledge.delete', { filter, count: 3 })).toEqual({ count: 3 })
  await admin.do('knowledge.deleteCategory', { id: filter.categoryId })
  expect(await found(app.acme, 'old notice')).toEqual([])
})

test('a missed query is counted, and attaching it to an entry makes that its answer', async () => {
  const { acme } = app
  const { id: entryId } = await add('Guest network', 'The name is on the wall.')
  for (const query of ['wifi code?', 'WiFi code', 'Guest network']) await acme.call('search_knowledge', { query })
  const misses = async () =>
    (await acme.admin.do('knowledge.misses')).items.filter((miss) => /wifi|guest/i.test(miss.query))
  await expect.poll(misses).toMatchObject([{ times: 2 }])
  await acme.admin.do('knowledge.attachMiss', { id: (await misses())[0].id, entryId })
  expect((await acme.call('search_knowledge', { query: 'wifi code' })).data.items[0]).toMatchObject({
    id: entryId,
    score: 1,
  })
  expect(await misses()).toEqual([])
})
