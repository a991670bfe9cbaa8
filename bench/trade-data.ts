// A large forwarder's data, made up and seeded in bulk.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Gatehouse } from '@/e2e/support/gatehouse'
import { closeDatabase, dialect, openDatabase, type SqlValue, sql } from '@/lib/core/db'

const TARIFF_LINES = 15_000
const CURRENCIES =
  'USD JPY CZK DKK GBP HUF PLN RON SEK CHF ISK NOK TRY AUD BRL CAD CNY HKD IDR ILS INR KRW MXN MYR NZD PHP SGD THB ZAR'
export const RATE_DAYS = 25 * 365

export const dayAt = (at: number): string => new Date(Date.UTC(2002, 0, 1 + at)).toISOString().slice(0, 10)
export const containerOf = (at: number): string => `BNCU${String(at).padStart(7, '0')}`

/** Ten-digit lines under every real subheading, of which a third are called 其他, as in China's tariff. */
export function nationalTariff(publicList: string): { csv: string; codes: string[] } {
  const subheadings = publicList.match(/(?<=^[IVX]+,)\d{6}(?=,)/gm) ?? []
  const materials = ['钢铁制', '塑料制', '棉制', '木制', '冷冻的', '铝制', '玻璃制']
  const goods = ['零件', '容器', '板材', '机器及其附件', '服装', '管子', '工具', '织物', '设备', '制品', '器具']
  const codes = Array.from(
    { length: TARIFF_LINES },
    (_, at) => `${subheadings[at % subheadings.length]}${1 + Math.floor(at / subheadings.length)}000`,
  )
  const lines = codes.map((code, at) => {
    const name = at % 3 === 0 ? '其他' : `${materials[at % 7]}${goods[at % 11]}`
    return `2027,${code},${name},${at % 20}%,13%,13%,AB,千克,品名|用途|材质|品牌|型号`
  })
  return {
    codes,
    csv: ['版本,商品编码,商品名称,最惠国税率,增值税率,出口退税率,监管条件,法定单位,申报要素', ...lines].join('\n'),
  }
}

type Row = Record<string, SqlValue>

export async function seedLargeCompany(app: Gatehouse, count: number): Promise<void> {
  app.installation.useInThisProcess()
  await openDatabase()
  const companyId = app.acme.id
  const idAt = (prefix: string, at: number): string => `${prefix}_${String(at).padStart(9, '0')}`
  async function fill(table: string, prefix: string, size: number, row: (at: number) => Row): Promise<void> {
    for (let from = 0; from < size; from += 50_000) {
      // SQLite blocks this thread, which would miss the server closing idle connections and then use one.
      await sleep(1)
      const length = Math.min(50_000, size - from)
      await sql.insert({
        table,
        rows: Array.from({ length }, (_, n) => ({ id: idAt(prefix, from + n), companyId, ...row(from + n) })),
      })
    }
  }

  const weekdays = Array.from({ length: RATE_DAYS + 60 }, (_, at) => dayAt(at - 60)).filter(
    (day) => new Date(day).getUTCDay() % 6 > 0,
  )
  const pairs = CURRENCIES.split(' ').flatMap((code) => [
    { source: 'ecb', base: 'EUR', quote: code },
    { source: 'cfets', base: code === 'CNY' ? 'EUR' : code, quote: 'CNY' },
  ])
  await fill('ExchangeRate', 'fx', weekdays.length * pairs.length, (at) => ({
    ...pairs[Math.floor(at / weekdays.length)],
    date: weekdays[at % weekdays.length] ?? '',
    unit: 1,
    rate: (1 + (at % 9973) / 1000).toFixed(4),
  }))

  const updatedAt = new Date()
  const time = updatedAt.toISOString()
  const cargo = (at: number): Row => ({
    masterBill: `MBL-${at >> 2}`,
    masterKey: `MBL${at >> 2}`,
    houseBill: `HBL-${at}`,
    houseKey: `HBL${at}`,
    customerCode: `C${at % 500}`,
    pieces: at % 900,
    grossWeight: '1850.5',
    updatedAt,
  })
  await fill('ShipmentOrder', 'ord', count, (at) => ({
    ...cargo(at),
    jobNo: `JOB-${at}`,
    jobKey: `JOB${at}`,
    referenceNo: `PO-${at}`,
    referenceKey: `PO${at}`,
  }))
  await fill('Manifest', 'mft', count, (at) => ({
    ...cargo(at),
    container: containerOf(at),
    containerKey: containerOf(at),
    direction: 'export',
    vessel: 'BENCH STAR',
    declaredAt: time,
    arrivedAt: time,
    releasedAt: time,
  }))
  await fill('OrderDocument', 'doc', count / 10, (at) => ({
    orderId: idAt('ord', at * 10),
    type: '提单',
    name: `${at}.pdf`,
    size: 1,
    sha256: '',
    fileId: '',
    createdAt: updatedAt,
  }))
  // PostgreSQL would do this by itself within a minute.
  if (dialect() === 'postgresql') await sql.run('ANALYZE')
  await closeDatabase()
  await sleep(1)
}
