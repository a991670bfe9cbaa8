import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { startProvider } from '@/e2e/support/provider'
import { exportFile, importFile } from '@/e2e/support/trade'

let app: Gatehouse
let provider
const ask = (args: object, key = app.acme) => key.call('query_manifest', args)
const load = (file: BodyInit) => importFile(app.acme, 'manifests', file)
const containers = async (args, key?) =>
  (await ask(args, key)).data.items.flatMap((bill) =>
    bill.containers.map((box) => `${bill.master_bill} ${box.container_no}`),
  )
const statuses = async (args) => (await ask(args)).data.items[0].containers[0].statuses

const file = `提单号,分单号,箱号,进出口,客户代码,船名,航次,件数,毛重,封号,预配时间,运抵时间,运抵退单原因
MBL-1,HBL-1,CSQU3054383,出口,a,海星,12W,10,"1,200.50 KG",S1,2026/3/1 9:00,2026-03-02 10:30,件数不符
MBL-1,HBL-1,TEST0000001,出口,a,海星,12W,20,800,S2,,,
MBL-2,N/A,csqu 305438-3,进口,b,,,,,,,,
合计：,,,,,,,30,2000.5,,,,
`

beforeAll(async () => {
  provider = await startProvider()
  app = await Gatehouse.start({ env: provider.env, init: ['--sample'] })
  await app.acme.admin.do('company.update', { timeZone: 'Asia/Shanghai' })
})
afterAll(() => Promise.all([app.stop(), provider.close()]))

test('the sample answers on the first day, for five points, and says that it is one', async () => {
  const { text, data } = await ask({ container_no: 'CSQU3054383' })
  expect(data).toMatchObject({ sample: true, items: [{ master_bill: 'SAMPLE-MBL-001' }] })
  expect(text).toContain('示例数据')
  expect(await app.acme.records()).toMatchObject([{ status: 'success', points: 5 }])
})

test('an agent is offered each skill only while the key has it on, and is charged through the gate', async () => {
  const calls = [
    { name: 'query_hs_code', arguments: { query: 'laptop' } },
    { name: 'query_exchange_rate', arguments: { currency: 'USD' } },
    { name: 'query_manifest', arguments: { bill_no: 'SAMPLE-MBL-001' } },
  ]
  const names = calls.map(({ name }) => name)
  for (const on of [names, ...names.map((name) => [name]), []]) {
    const switches = Object.fromEntries(names.map((name) => [name, on.includes(name) ? 'on' : 'off']))
    const key = await app.acme.createKey({ switches })
    provider.reset()
    // The model asks for all three, whatever it was offered.
    provider.queue({ calls }, 'done')
    await key.call('ask_agent', { message: '查一下' })
    const ran = (await app.acme.records()).filter(
      (call) => call.keyId === key.keyId && call.parentCallId && call.status === 'success',
    )
    expect(provider.requests[0].tools).toEqual(on)
    expect(ran.map(({ tool }) => tool).sort()).toEqual(on.toSorted())
  }
})

test('a bill has many containers and a container many bills, in any spelling', async () => {
  expect(await load(file)).toMatchObject({ created: 3 })
  expect(await containers({ bill_no: 'ｍｂｌ １' })).toEqual(['MBL-1 CSQU3054383', 'MBL-1 TEST0000001'])
  expect(await containers({ bill_no: 'hbl1', container_no: 'TEST0000001' })).toEqual(['MBL-1 TEST0000001'])
  expect(await containers({ container_no: 'CSQU-3054383' })).toEqual(['MBL-2 csqu 305438-3', 'MBL-1 CSQU3054383'])
  expect(await containers({ container_no: 'CSQU3054383', direction: 'export' })).toEqual(['MBL-1 CSQU3054383'])
})

test('the answer has the cargo, the statuses in local time with their rejections, and its age', async () => {
  const { text, data } = await ask({ bill_no: 'MBL1', container_no: 'CSQU3054383' })
  expect(data.items[0]).toMatchObject({
    vessel: '海星',
    containers: [{ seal: 'S1', pieces: 10, gross_weight: '1200.5' }],
  })
  expect(text).toContain('2026-03-01 09:00 GMT+8 预配\n    2026-03-02 10:30 GMT+8 运抵 退单：件数不符')
  expect(data.notices).toEqual([expect.stringMatching(/^来源：导入的记录，更新于 \d{4}/)])
})

test('a row for each status adds to the timeline, in any order, and "not released" is no release', async () => {
  const header = '提单号,分单号,箱号,状态,状态时间,退单原因\n'
  const row = (status, time, reason = '') => `MBL1,HBL1,CSQU3054383,${status},2026-03-${time},${reason}\n`
  await load(header + row('未放行', '04 08:00') + row('运抵正常', '03 08:00') + row('运抵退单', '02 12:00', '重量不符'))
  expect(await statuses({ bill_no: 'HBL-1' })).toEqual([
    { status: '预配', time: '2026-03-01 09:00 GMT+8', rejection: null },
    { status: '运抵', time: '2026-03-03 08:00 GMT+8', rejection: null },
    { status: '未放行', time: '2026-03-04 08:00 GMT+8', rejection: null },
  ])
})

test.each([
  ['MBL,container,pieces\nX1,CSQU3054383,1\nX1,CSQU3054383,2', /another value for “Pieces”/],
  ['MBL,container\nX1,CSQU3054383 / MSKU9070323', /several numbers/],
  ['提单号,毛重(吨)\nX1,18.5', /weights in "吨"/],
  ['MBL,Gross weight (lbs)\nX1,900', /weights in "lbs"/],
])('a file that would be misread is refused: %j', (bad, cause) => expect(load(bad)).rejects.toThrow(cause))

test('a bad check digit warns and still searches, and a miss is only "not in our data"', async () => {
  const { data } = await ask({ container_no: 'TEST0000001' })
  expect([data.items.length, data.notices[0]]).toEqual([1, expect.stringContaining('校验位应为')])
  expect(await ask({ bill_no: 'SAMPLE-MBL-001' })).toMatchObject({
    isError: false,
    text: expect.stringContaining('我们的数据中没有'),
  })
  await expect(ask({})).rejects.toThrow(/-32602.*bill_no/)
})

test("a key bound to a customer sees nobody else's manifests, through an agent either", async () => {
  const key = await app.acme.createKey({ customerCode: 'b' })
  expect(await containers({ container_no: 'CSQU3054383' }, key)).toEqual(['MBL-2 csqu 305438-3'])
  provider.reset()
  provider.queue({ calls: [{ name: 'query_manifest', arguments: { bill_no: 'MBL-1' } }] }, 'done')
  await key.call('ask_agent', { message: 'MBL-1' })
  expect(provider.requests[1].last.text).toContain('我们的数据中没有 MBL-1')
})

test('a long answer is cut, and says by how much', async () => {
  await load(`MBL,container\n${Array.from({ length: 103 }, (_, n) => `BIG,BOX${n}`).join('\n')}`)
  const { data } = await ask({ bill_no: 'BIG' })
  expect([data.items[0].containers.length, data.truncated]).toEqual([100, 3])
})

test.each(['csv', 'xlsx', 'jsonl'])('a %s export imports again unchanged', async (format) =>
  expect(await load(await exportFile(app.acme, 'manifests', format))).toEqual({
    created: 0,
    updated: 0,
    unchanged: 106,
  }),
)
