// The trade lookups through /mcp on a large company, and a 50 MB document. Usage: trade PATH/harmonized-system.csv [ROWS]

import { createHash, randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { Gatehouse, type KeyClient } from '@/e2e/support/gatehouse'
import { addRoom, roomsEnv } from '@/e2e/support/rooms'
import { importFile } from '@/e2e/support/trade'
import { MEGABYTE } from '@/lib/shared/tables'
import { load, mcpRequest, residentMegabytes, timeEach } from './load'
import { containerOf, dayAt, nationalTariff, RATE_DAYS, seedLargeCompany } from './trade-data'

const VARIETY = 2000

/** Spread over the whole table, so that lookups do not stay in a few cached pages. */
const spread = <T>(size: number, make: (at: number) => T): T[] =>
  Array.from({ length: VARIETY }, (_, n) => make((n * 7919 * 31) % size))

/** The server's own work, which other programs on the machine do not inflate as they do latency. */
function cpuMs({ server }: Gatehouse): number {
  const [user, system] =
    readFileSync(`/proc/${server.process.pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11) ?? []
  return (Number(user) + Number(system)) * 10
}

async function timeLookups(
  app: Gatehouse,
  key: KeyClient,
  room_id: string,
  codes: string[],
  rows: number,
): Promise<void> {
  const words = [
    'laptop',
    '笔记本电脑',
    'other',
    '其他',
    'stainless steel tubes',
    'frozen fish fillets',
    'parts',
    '钢铁制零件',
  ]
  const rate = (more: object) => spread(RATE_DAYS, (at) => ({ currency: 'USD', date: dayAt(at), ...more }))
  const lookups: [label: string, tool: string, found: string, args: object[]][] = [
    ['floor: a list of one room', 'list_notify_rooms', '"room_id":', [{}]],
    ['HS code', 'query_hs_code', '"code":', spread(codes.length, (at) => ({ query: codes[at] }))],
    ['HS words', 'query_hs_code', '"code":', words.map((query) => ({ query }))],
    ['rate', 'query_exchange_rate', '"rate":', rate({})],
    ['cross rate', 'query_exchange_rate', '"rate":', rate({ to: 'JPY' })],
    ['customs rate', 'query_exchange_rate', '"rate":', rate({ kind: 'customs' })],
    ['manifest by bill', 'query_manifest', '"master_bill":', spread(rows, (at) => ({ bill_no: `MBL-${at >> 2}` }))],
    [
      'manifest by container',
      'query_manifest',
      '"master_bill":',
      spread(rows, (at) => ({ container_no: containerOf(at) })),
    ],
    ['order', 'query_likeyun_order', '"job_no":', spread(rows, (at) => ({ order_no: `HBL-${at}`, room_id }))],
    [
      'documents',
      'get_likeyun_documents',
      '"file_name":',
      spread(rows / 10, (at) => ({ order_no: `JOB-${at * 10}`, doc_type: '提单', room_id })),
    ],
  ]
  const table: Record<string, object> = {}
  for (const [label, name, expect, args] of lookups) {
    const requests = args.map((one) => mcpRequest(key, 'tools/call', { name, arguments: one }))
    const started = performance.now()
    await key.call(name, args[0])
    const firstMs = Math.round(performance.now() - started)
    await load({ requests: requests.slice(0, 50), expect, connections: 1, seconds: 0.5 })
    const cpuBefore = cpuMs(app)
    const { p50, p95, p99, successes, failures } = await load({ requests, expect, connections: 1, seconds: 2 })
    table[label] = { firstMs, p50, p95, p99, cpu: Number(((cpuMs(app) - cpuBefore) / successes).toFixed(2)), failures }
  }
  console.table(table)
}

async function timePages({ acme: { admin } }: Gatehouse): Promise<void> {
  const reads: [string, object][] = [
    ['tariff.browse', { q: 'steel' }],
    ['tariff.editions', {}],
    ['rates.overview', {}],
    ['rates.history', { source: 'ecb', base: 'EUR', quote: 'USD', days: 365 }],
    ['orders.list', {}],
    ['orders.list', { q: 'no such' }],
    ['manifests.list', {}],
    ['manifests.list', { q: 'no such' }],
  ]
  const table: Record<string, object> = {}
  for (const [name, input] of reads) {
    table[`${name} ${JSON.stringify(input).slice(0, 16)}`] = {
      p50: (await timeEach(3, () => admin.do(name, input))).p50,
    }
  }
  console.table(table)
}

/** Four at once as well: files held whole would then add 200 MB, which garbage awaiting collection cannot explain. */
async function moveLargeDocuments(app: Gatehouse, key: KeyClient, room_id: string): Promise<void> {
  const { pid } = app.server.process
  const file = new Blob([randomBytes(50 * MEGABYTE)])
  const wanted = createHash('sha256')
    .update(new Uint8Array(await file.arrayBuffer()))
    .digest('hex')
  const table: Record<string, object> = {}
  async function watch(label: string, work: () => Promise<unknown>): Promise<void> {
    const [before, started] = [residentMegabytes(pid), performance.now()]
    let peak = before
    const sampler = setInterval(() => (peak = Math.max(peak, residentMegabytes(pid))), 5)
    await work().finally(() => clearInterval(sampler))
    table[label] = { ms: Math.round(performance.now() - started), residentBeforeMB: before, growthMB: peak - before }
  }
  const orderIds = [1, 2, 3, 4].map((n) => `ord_${String(n).padStart(9, '0')}`)
  const store = (orderId: string) =>
    app.acme.admin.do('documents.upload', { orderId, type: '提单', name: 'large.pdf' }, file)
  async function serve(): Promise<void> {
    const { data } = await key.call('get_likeyun_documents', { order_no: 'JOB-1', doc_type: '提单', room_id })
    const hash = createHash('sha256')
    for await (const chunk of (await fetch(data.files[0].url)).body ?? []) hash.update(chunk)
    if (hash.digest('hex') !== wanted) throw new Error('The document came back changed.')
  }
  await watch('store 50 MB', () => store(orderIds[0] ?? ''))
  await watch('serve 50 MB', serve)
  await watch('store 4 at once (200 MB)', () => Promise.all(orderIds.map(store)))
  await watch('serve 4 at once (200 MB)', () => Promise.all(orderIds.map(serve)))
  console.table(table)
}

export default async function run([publicListPath, size = '500000']: string[]): Promise<void> {
  if (!publicListPath) throw new Error('Give the path of harmonized-system.csv.')
  const rows = Number(size)
  const app = await Gatehouse.start({ env: roomsEnv })
  try {
    const publicList = readFileSync(publicListPath, 'utf8')
    const { csv, codes } = nationalTariff(publicList)
    for (const file of [publicList, csv]) {
      const started = performance.now()
      const { created } = await importFile(app.acme, 'tariff', file)
      console.log(`Imported ${created} tariff lines in ${Math.round(performance.now() - started)} ms`)
    }
    await seedLargeCompany(app, rows)
    await app.acme.admin.do('orders.saveSettings', { documentTypes: ['提单'] })
    const key = await app.acme.createKey({ enable: 'all' })
    const room = (await addRoom(app.acme, 'webhook', { internal: true })).id
    console.log(
      `One caller, ${rows} orders and as many manifests, 25 years of rates. Milliseconds; the goal is p95 under 5:`,
    )
    await timeLookups(app, key, room, codes, rows)
    await timePages(app)
    await moveLargeDocuments(app, key, room)
  } finally {
    await app.stop()
  }
}
