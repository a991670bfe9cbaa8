import { createHmac, randomBytes } from 'node:crypto'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { connectMember, enableOAuth } from '@/e2e/support/oauth'
import { addRoom, roomsEnv } from '@/e2e/support/rooms'
import { exportFile, importFile } from '@/e2e/support/trade'

let app: Gatehouse
let key
const rooms: Record<string, string> = {}
const order = (order_no, room, client = key) =>
  client.call('query_likeyun_order', { order_no, room_id: rooms[room] ?? room })
const documents = (order_no, room, doc_type = '提单') =>
  key.call('get_likeyun_documents', { order_no, doc_type, room_id: rooms[room] ?? room })
const jobs = async (...args: [string, string, unknown?]) =>
  (await order(...args)).data.items.map(({ job_no }) => job_no).sort()
const idOf = async (q) => (await app.acme.admin.do('orders.list', { q })).items[0].id
const upload = async (job, name, file, type = '提单') =>
  app.acme.admin.do('documents.upload', { orderId: await idOf(job), type, name }, file)
const settings = (more?: object) =>
  app.acme.admin.do('orders.saveSettings', { documentTypes: ['提单', '发票'], ...more })

const file = `工作号,客户代码,业务类型,主单号,分单号,参考号,件数,毛重
JOB-A1,a,海运出口,SHARED,HA-1,PO 7,12,340.5
JOB-B1,B,海运出口,SHARED,HB-1,-,,
JOB-X1,,海运出口,SHARED,,,,
Subtotal,,,,,,12,340.5
${Array.from({ length: 13 }, (_, n) => `BULK-${n},B,,CONSOL,,,,`).join('\n')}`

beforeAll(async () => {
  app = await Gatehouse.start({ env: roomsEnv, init: ['--sample'] })
  key = await app.acme.createKey({ enable: 'all' })
})
afterAll(() => app.stop())

test('both tools are off until switched on, and the sample then answers with a link that works', async () => {
  expect(await app.acme.toolNames()).not.toContain('query_likeyun_order')
  expect((await order('sample001', 'sample-room-a')).data).toMatchObject({
    sample: true,
    items: [{ job_no: 'SAMPLE-001' }],
  })
  const [{ url }] = (await documents('SAMPLE-001', 'sample-room-a')).data.files
  expect(await (await fetch(url)).text()).toContain('示例数据')
  await app.acme.admin.do('sample.remove')
  expect((await fetch(url)).status).toBe(404)
})

test('each missing piece is named in turn', async () => {
  rooms.a = (await addRoom(app.acme, 'webhook', { customerCode: 'A' })).id
  rooms.b = (await addRoom(app.acme, 'webhook', { customerCode: 'B' })).id
  rooms.staff = (await addRoom(app.acme, 'webhook', { internal: true })).id
  rooms.neither = (await addRoom(app.acme, 'webhook', {})).id
  expect((await order('%', 'a')).text).toBe('单号格式不正确')
  for (const room of ['missing', 'neither']) expect((await order('JOB-A1', room)).text).toBe('群不存在或不可用')
  expect((await order('JOB-A1', 'a')).text).toMatch(/^尚未配置立刻云服务/)
  await importFile(app.acme, 'orders', file)
  expect((await documents('JOB-A1', 'a')).text).toMatch(/^企业未配置单证类型清单/)
  await settings()
  expect((await documents('JOB-A1', 'a', '保单')).text).toBe('单证类型不在清单中，可用类型：提单、发票')
  expect(await documents('JOB-A1', 'a')).toMatchObject({
    isError: false,
    text: '未查到单号 JOB-A1 的提单',
    data: { files: [] },
  })
})

test('an order is found by any of its four numbers', async () => {
  for (const number of ['joba1', 'shared', 'ＨＡ－１', 'PO-7']) expect(await jobs(number, 'a')).toEqual(['JOB-A1'])
  expect((await order('JOB-A1', 'a')).data.items).toEqual([
    {
      job_no: 'JOB-A1',
      customer_code: 'A',
      business_type: '海运出口',
      master_bill: 'SHARED',
      house_bill: 'HA-1',
      reference_no: 'PO 7',
      pieces: 12,
      gross_weight: '340.5',
      url: `${app.url}/orders?id=${await idOf('JOB-A1')}`,
    },
  ])
})

test("another customer's number looks exactly like a missing one, and an internal room sees all", async () => {
  await upload('JOB-B1', 'b.pdf', 'secret')
  for (const number of ['JOB-B1', 'CONSOL', 'JOB-X1', 'NOWHERE']) {
    const text = `未查到单号 ${number}`
    expect(await order(number, 'a')).toMatchObject({
      isError: false,
      text,
      data: { items: [], truncated: 0, notices: [text] },
    })
    expect((await documents(number, 'a')).text).toBe(`${text} 的提单`)
  }
  expect((await documents('SHARED', 'a')).data.files).toEqual([])
  expect(await jobs('SHARED', 'staff')).toEqual(['JOB-A1', 'JOB-B1', 'JOB-X1'])
})

test("a key bound to a customer cannot borrow another's room, nor an internal one", async () => {
  const bound = await app.acme.createKey({ enable: 'all', customerCode: 'a' })
  expect(await jobs('SHARED', 'a', bound)).toEqual(['JOB-A1'])
  for (const room of ['b', 'staff']) expect((await order('SHARED', room, bound)).text).toBe('群不存在或不可用')
})

test('ten orders and five files are returned, with how many more there are', async () => {
  const { text, data } = await order('CONSOL', 'b')
  expect([data.items.length, data.truncated, text]).toEqual([
    10,
    3,
    expect.stringContaining('还有 3 票未返回，请登录系统查看'),
  ])
  for (let n = 0; n < 7; n++) await upload('BULK-0', `${n}.pdf`, 'x', '发票')
  const many = await documents('BULK-0', 'b', '发票')
  expect([many.data.files.length, many.data.truncated]).toEqual([5, 2])
  expect(many.text).toContain('还有 2 份未返回，请登录系统查看')
})

test('a link downloads as an attachment for seven days; altered, expired or deleted, it gives nothing', async () => {
  const bytes = randomBytes(1_200_000)
  const { id } = await upload('JOB-A1', '提单 <1>.html', bytes)
  const [{ url }] = (await documents('JOB-A1', 'a')).data.files
  const response = await fetch(url)
  expect(response.headers.get('content-disposition')).toMatch(/^attachment.*%E6%8F%90%E5%8D%95/)
  expect(Buffer.from(await response.arrayBuffer()).equals(bytes)).toBe(true)

  const [base, token] = url.split(/(?<=documents\/)/)
  const [, expiry, signature] = token.split('.')
  expect((Number.parseInt(expiry, 36) - Date.now()) / 86_400_000).toBeCloseTo(7, 2)
  expect(JSON.stringify(await app.acme.records())).not.toContain(signature)

  const signedUntil = (time: number) => {
    const claim = `${id}.${time.toString(36)}`
    return `${claim}.${createHmac('sha256', app.installation.secret).update(`document-link\n${claim}`).digest('hex').slice(0, 32)}`
  }
  const status = async (other: string) => (await fetch(base + other, { method: 'HEAD' })).status
  expect([await status(signedUntil(Date.now() + 60_000)), await status(signedUntil(Date.now() - 1))]).toEqual([
    200, 404,
  ])
  const altered = [...token].map((old, at) => token.slice(0, at) + (old === 'a' ? 'b' : 'a') + token.slice(at + 1))
  expect(new Set(await Promise.all([...altered, `${token}0`, id].map(status)))).toEqual(new Set([404]))
  await app.acme.admin.do('documents.delete', { id })
  expect(await status(token)).toBe(404)
})

test('an empty upload, or one of an unlisted type, is refused', async () => {
  await expect(upload('JOB-A1', 'a.pdf', '')).rejects.toThrow(/empty/)
  await expect(upload('JOB-A1', 'a.pdf', 'x', '保单')).rejects.toThrow(/not in the list/)
})

test('under OAuth the tools need one of the three permissions', async () => {
  await enableOAuth(app.acme, key.keyId)
  for (const permission of ['api', 'partners', 'bots.wework', 'bots.qq']) {
    const member = await app.acme.addMember(permission, ['mcp.personal', permission])
    const client = await connectMember(app, app.acme, member)
    const listed = (await client.toolNames()).filter((name) => name.includes('likeyun'))
    const { text } = await order('JOB-A1', 'a', client)
    expect([listed.length, text]).toEqual(
      permission === 'api' ? [0, '你没有使用该工具所需的权限'] : [2, expect.stringContaining('JOB-A1')],
    )
  }
})

test.each(['csv', 'xlsx', 'jsonl'])('a %s export imports again unchanged', async (format) => {
  const exported = await exportFile(app.acme, 'orders', format)
  expect(await importFile(app.acme, 'orders', exported)).toEqual({ created: 0, updated: 0, unchanged: 16 })
})

test("the company's limit covers both tools, and being over it is a business error", async () => {
  await settings({ lookupsPerMinute: 2 })
  const answers = [await order('JOB-A1', 'a'), await documents('JOB-B1', 'b'), await order('JOB-A1', 'a')]
  expect(answers.map(({ isError, text }) => isError && text)).toEqual([false, false, '立刻云查询繁忙，请稍后重试'])
  expect((await app.acme.records()).at(-1).status).toBe('business_error')
})

test('each number of a cell finds its order, until the cell changes or the order goes', async () => {
  await settings({ lookupsPerMinute: null })
  const cells = ['PO1, PO2', 'PO1/PO2', 'po1；ＰＯ２', 'PO-1、PO 2', 'PO1\r\nPO2', 'PO1 PO2']
  const all = cells.map((_, n) => `MANY-${n}`)
  const rows = cells.map((cell, n) => [
    all[n],
    'A',
    ...['PO', 'HB', 'MB'].map((kind) => cell.replace(/po|ＰＯ/gi, kind)),
  ])
  const lines = [...rows, ['OTHER', 'B', 'PO1, PO/2027/001', '', '']].map((row) => `"${row.join('","')}"`)
  await importFile(app.acme, 'orders', ['工作号,客户代码,参考号,分单号,主单号', ...lines].join('\n'))
  for (const number of ['PO1', 'po-2', 'HB1', 'HB2', 'MB1', 'MB2']) expect(await jobs(number, 'a')).toEqual(all)
  expect(await jobs('PO1/PO2', 'a')).toEqual(['MANY-1'])
  expect([await jobs('PO/2027/001', 'b'), await jobs('2027', 'b')]).toEqual([['OTHER'], []])

  await importFile(app.acme, 'orders', '工作号,参考号\nMANY-0,PO2、PO3\nMANY-1,PO4')
  await app.acme.admin.do('orders.delete', { id: await idOf('MANY-2') })
  expect([await jobs('PO1', 'a'), await jobs('PO3', 'a')]).toEqual([all.slice(3), ['MANY-0']])
  await expect(importFile(app.acme, 'orders', '工作号,件数\n"J1\nJ2",1')).rejects.toThrow(/several numbers/)
})

test('the same document uploaded again is listed once', async () => {
  await importFile(app.acme, 'orders', '工作号\nTWICE-1\n合计：1票')
  const first = await upload('TWICE-1', 'a.pdf', 'one')
  expect(await upload('TWICE-1', 'a.pdf', 'one')).toEqual(first)
  await upload('TWICE-1', 'a.pdf', 'revised')
  expect((await app.acme.admin.do('orders.list', {})).items[0]).toMatchObject({ jobNo: 'TWICE-1', documents: 2 })
})
