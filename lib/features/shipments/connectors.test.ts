import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { startLoopback } from '@/e2e/support/loopback'

const ID = '1234567890123456789'
const ORDERS = `{"code":0,"data":[
  {"id":${ID},"job":"JOB/1","mbl":"M-1","client":"a","kg":12.50},
  {"id":2,"job":"JOB/2","mbl":"M-1","client":"b"},
  {"id":3,"job":"JOB/3","mbl":"M-11","client":"a"}]}`

let app: Gatehouse
let erp, storage, unlisted, key, room_id, ordersConnector
let ordersReply: string
let files: object[]
let seen: { url: string; token?: string; body: string }[]

const admin = (operation, input?) => app.acme.admin.do(operation, input)
const order = (order_no) => key.call('query_likeyun_order', { order_no, room_id })
const documents = (list: object[]) => {
  files = list
  return key.call('get_likeyun_documents', { order_no: 'JOB/1', doc_type: '提单', room_id })
}
const stored = (name: string) => ({ name, url: `${storage.url}/${name}` })
const lastStatus = async () => (await app.acme.records()).at(-1).status

function serve(request, response, body): unknown {
  seen.push({ url: request.url, token: request.headers['x-token'], body: body.toString() })
  const [, path] = request.url.split(/[/?]/)
  if (request.url === '/orders/SILENT') return
  if (path === 'orders') return request.url.endsWith('GONE') ? response.writeHead(404).end() : response.end(ordersReply)
  if (path === 'files') return response.end(JSON.stringify(files))
  if (path === 'missing') return response.writeHead(404).end('gone')
  if (path === 'empty') return response.end()
  if (path === 'huge') return response.writeHead(200, { 'content-length': 51 * 1024 * 1024 }).write('x')
  if (path === 'slow') return response.write('x')
  if (path === 'cut')
    return response.writeHead(200, { 'content-length': 99 }).write('x', () => setTimeout(() => response.destroy(), 200))
  if (path !== 'manifests') return response.end(`file ${path}`)
  const events = [
    { what: '放行', when: 1772420400000 },
    { what: '预配退单', when: '2026-03-01T01:00:00Z', why: '缺少品名' },
  ]
  return response.end(
    JSON.stringify({ bill: 'M-1', client: 'a', boxes: [{ no: 'CSQU3054383', seal: 7, events }, { no: 'BOX2' }] }),
  )
}

beforeAll(async () => {
  ;[erp, storage, unlisted] = await Promise.all([1, 2, 3].map(() => startLoopback(serve)))
  app = await Gatehouse.start({
    env: { GATEHOUSE_OUTBOUND_ALLOW: `${erp.host},${storage.host}`, GATEHOUSE_CALL_TIMEOUT: '3' },
  })
  key = await app.acme.createKey({ enable: 'all' })
  room_id = (await admin('rooms.create', { channel: 'webhook', name: 'A', url: erp.url, customerCode: 'A' })).id
  const credential = { secretHeader: 'X-Token', secret: 'hunter2-token' }
  const fields = { jobNo: 'job', masterBill: 'mbl', customerCode: 'client', grossWeight: 'kg', externalId: 'id' }
  ordersConnector = {
    kind: 'orders',
    url: `${erp.url}/orders/{order_no}`,
    listPath: 'data',
    successPath: 'code',
    successValue: '0',
    fields,
    secretHeader: 'X-Token',
  }
  await admin('connectors.save', { ...ordersConnector, ...credential })
  await admin('connectors.save', {
    ...credential,
    kind: 'documents',
    url: `${erp.url}/files`,
    body: '{"order":{order_id},"type":"{doc_type}"}',
    fields: { name: 'name', url: 'url', content: 'data' },
  })
  await admin('orders.saveSettings', { documentTypes: ['提单'] })
})
beforeEach(() => {
  seen = []
  ordersReply = ORDERS
})
afterAll(() => Promise.all([app.stop(), ...[erp, storage, unlisted].map((server) => server.close())]))

test("the number is encoded, and only the room's own orders with that very number come back", async () => {
  expect((await order('job/1')).data.items).toMatchObject([{ job_no: 'JOB/1', gross_weight: '12.5' }])
  expect(seen).toMatchObject([{ url: '/orders/JOB%2F1', token: 'hunter2-token' }])
  expect((await order('M-1')).data.items.map(({ job_no }) => job_no)).toEqual(['JOB/1'])
  for (const number of ['JOB/2', 'GONE']) expect((await order(number)).text).toBe(`未查到单号 ${number}`)
})

test("one of several numbers in the other system's field finds its order", async () => {
  ordersReply = ORDERS.replace('M-11', 'M-11, M-12')
  expect((await order('M-12')).data.items).toMatchObject([{ job_no: 'JOB/3' }])
})

test.each(['{"code":401,"msg":"bad token"}', '<html>Sign in</html>', '{"code":0,"data":[{"other":1}]}'])(
  'an error inside HTTP 200 is a system error, not "not found": %s',
  async (reply) => {
    ordersReply = reply
    expect([(await order('M-1')).text, await lastStatus()]).toEqual(['立刻云查询失败，请稍后重试', 'system_error'])
  },
)

test("a system that never answers is a failed lookup, even where the call's limit is the shorter one", async () => {
  expect([(await order('SILENT')).text, await lastStatus()]).toEqual(['立刻云查询失败，请稍后重试', 'system_error'])
})

test('a 19-digit id reaches the documents connector exactly, and the credential stays with its origin', async () => {
  const { data } = await documents([
    { name: 'own.pdf', url: '/own' },
    stored('far'),
    { name: 'inline.txt', data: btoa('inline') },
  ])
  expect(seen.find(({ url }) => url === '/files')?.body).toBe(`{"order":${ID},"type":"提单"}`)
  expect(['/own', '/far'].map((path) => seen.find(({ url }) => url === path)?.token)).toEqual([
    'hunter2-token',
    undefined,
  ])
  expect(data.files.every(({ url, temporary }) => url.startsWith(app.url) && !temporary)).toBe(true)
  const texts = await Promise.all(data.files.map(async ({ url }) => (await fetch(url)).text()))
  expect(texts).toEqual(['file own', 'file far', 'inline'])
})

test('asking again renews the copy instead of storing another', async () => {
  await documents([stored('far')])
  expect(await app.installation.query(`SELECT 1 FROM "OrderDocument" WHERE "name" = 'far'`)).toHaveLength(1)
})

test('files that are too large, unreachable, empty or cut short are each told apart', async () => {
  const refused = { name: 'private', url: `${unlisted.url}/private` }
  const { text, data } = await documents([
    ...['huge', 'missing', 'empty', 'cut'].map(stored),
    refused,
    { name: 'bad', data: '!!' },
  ])
  expect(data).toMatchObject({
    files: [{ file_name: 'cut', url: `${storage.url}/cut`, temporary: true }],
    oversize: ['huge'],
    unavailable: 4,
    truncated: 0,
  })
  for (const notice of ['临时链接，可能过期', '文件过大，请登录系统查看', '4 份文件无法获取'])
    expect(text).toContain(notice)
  expect(seen.map(({ url }) => url)).not.toContain('/private')
})

test('a file that fails gives its place among the five to the next', async () => {
  const { data } = await documents(['missing', 'a', 'b', 'c', 'd', 'e', 'f'].map(stored))
  expect([data.files.map(({ file_name }) => file_name).join(''), data.unavailable, data.truncated]).toEqual([
    'abcde',
    1,
    1,
  ])
})

test('at the deadline what was fetched is returned, and only nothing at all is an error', async () => {
  const partial = await documents([stored('slow'), stored('a')])
  expect([partial.data.files.length, partial.text]).toEqual([
    1,
    expect.stringContaining('其余 1 份未在时限内取到，请重试'),
  ])
  expect((await documents([stored('slow'), stored('huge')])).data).toMatchObject({ files: [], oversize: ['huge'] })
  expect([(await documents([stored('slow')])).text, await lastStatus()]).toEqual([
    '未在时限内取到任何文件，请重试',
    'business_error',
  ])
})

test("a manifest's nested containers and events become the same timeline as an import's", async () => {
  const events = {
    status: 'boxes[].events[].what',
    statusAt: 'boxes[].events[].when',
    rejection: 'boxes[].events[].why',
  }
  const fields = {
    masterBill: 'bill',
    customerCode: 'client',
    container: 'boxes[].no',
    seal: 'boxes[].seal',
    ...events,
  }
  await admin('connectors.save', {
    kind: 'manifests',
    url: `${erp.url}/manifests?bl={bill_no}&box={container_no}`,
    fields,
  })
  const { data } = await key.call('query_manifest', { container_no: 'csqu 3054383' })
  expect(seen[0]?.url).toBe('/manifests?bl=&box=CSQU3054383')
  expect(data.items[0].containers).toMatchObject([
    { seal: '7', statuses: [{ status: '预配', rejection: '缺少品名' }, { status: '放行' }] },
  ])
  const bound = await app.acme.createKey({ customerCode: 'B' })
  expect((await bound.call('query_manifest', { bill_no: 'M-1' })).data.items).toEqual([])
})

test('the test button shows the reply and what is wrong with it, but never the credential', async () => {
  expect(await admin('connectors.test', { ...ordersConnector, number: 'M-1' })).toMatchObject({
    records: 3,
    rows: [{ externalId: ID }, {}],
  })
  ordersReply = '{"code":401,"msg":"hunter2-token is wrong"}'
  const failed = await admin('connectors.test', { ...ordersConnector, number: 'M-1' })
  expect(failed.problem).toBe('The reply has "401" at code, where success is "0"')
  const rows = await Promise.all(
    ['Connector', 'AuditEvent', 'Call'].map((table) => app.installation.query(`SELECT * FROM "${table}"`)),
  )
  expect(
    JSON.stringify([failed, await admin('connectors.get', { kind: 'orders' }), rows]) + app.server.output(),
  ).not.toContain('hunter2')
})

test('an unlisted private address is refused, and a new origin does not inherit the credential', async () => {
  await expect(admin('connectors.save', { ...ordersConnector, url: `${unlisted.url}/{order_no}` })).rejects.toThrow(
    /127\.0\.0\.1/,
  )
  await admin('connectors.save', { ...ordersConnector, url: `${storage.url}/orders/{order_no}` })
  await order('M-1')
  expect(seen).toEqual([{ url: '/orders/M-1', token: undefined, body: '' }])
})
