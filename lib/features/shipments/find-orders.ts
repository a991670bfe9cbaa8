import { publicUrl } from '@/lib/core/config'
import { sql } from '@/lib/core/db'
import { rateCounter } from '@/lib/core/rate-limit'
import { findRoom } from '@/lib/features/notify'
import type { Context } from '@/lib/gate/context'
import { fail } from '@/lib/shared/errors'
import { orderText as m } from '@/lib/shared/messages/shipments'
import { askConnector, hidingCause, toOrders } from './ask-connector'
import { orderKeys, orderParts } from './import-orders'
import { type AskedNumber, numberKey, readNumber } from './numbers'
import type { Origin } from './provenance'
import { rowsWhereAny } from './rows-where'
import { DEFAULT_LOOKUPS_PER_MINUTE, type OrderRow } from './schema'
import { boundCustomer, loadSettings, type Sources, sourcesOf } from './settings'
import type { TemplateValues } from './templates'

const MAX_ORDERS = 10
const lookups = rateCounter('order-lookups', 60)

export type Order = OrderRow & Origin

export interface OrderQuestion extends Sources {
  number: AskedNumber
  /** The one customer whose orders may be seen. Null only for an internal room and a key bound to nobody. */
  customer: string | null
}

/** The checks that both order tools begin with. */
export async function admitLookup(ctx: Context, orderNo: string, roomId: string): Promise<OrderQuestion> {
  const number = readNumber(orderNo)
  const room = await findRoom(ctx, roomId)
  if (!room || !(room.internal || room.customerCode)) fail('not_found', m.noRoom)
  const sources = await sourcesOf(ctx, 'orders')
  if (!sources.configured) fail('not_configured', m.notConfigured, { url: `${publicUrl()}/orders` })
  return { ...sources, number, customer: boundCustomer(ctx) ?? (room.internal ? null : room.customerCode) }
}

/** The limit is there for the company's own system, so stored orders have none unless an admin sets one. */
async function countLookup(ctx: Context): Promise<void> {
  const { lookupsPerMinute, connectors } = await loadSettings(ctx)
  const isConnected = connectors.orders?.enabled || connectors.documents?.enabled
  const limit = lookupsPerMinute ?? (isConnected ? DEFAULT_LOOKUPS_PER_MINUTE : null)
  if (limit !== null && !(await lookups.hit(ctx.company.id, limit)).allowed) fail('rate_limited', m.busy)
}

export const orderValues = (number: AskedNumber, customer: string | null): TemplateValues => ({
  order_no: number.text,
  order_key: number.key,
  customer_code: customer ?? '',
})

export const hasNumber = (order: OrderRow, { key }: AskedNumber): boolean =>
  [...Object.values(orderKeys(order)), ...orderParts(order)].includes(key)

const AMONG_SEVERAL = '"id" IN (SELECT "orderId" FROM "OrderNumber" WHERE "companyId" = ? AND "partKey" = ?)'
const NUMBERS = [
  '"sample" = ? AND "jobKey" = ?',
  '"masterKey" = ?',
  '"houseKey" = ?',
  '"referenceKey" = ?',
  AMONG_SEVERAL,
]
export const BY_ANY_NUMBER = `SELECT *, COUNT(*) OVER () AS "total" FROM ${rowsWhereAny('ShipmentOrder', NUMBERS)}
  WHERE "sample" <> ? AND ? IN ('', "customerCode") ORDER BY "id" DESC LIMIT ?`

/** The connector's order replaces a stored one with its job number, and keeps that one's uploads. */
export async function findOrders(
  ctx: Context,
  { number, customer, connector, sample }: OrderQuestion,
  signal?: AbortSignal,
): Promise<{ orders: Order[]; truncated: number }> {
  await countLookup(ctx)
  const live = connector
    ? await hidingCause(ctx, m.lookupFailed, async () =>
        toOrders(ctx, connector, await askConnector(ctx, connector, orderValues(number, customer), signal)),
      )
    : []
  const [{ id }, { key }] = [ctx.company, number]
  const numbers = [id, sample, key, id, key, id, key, id, key, id, id, key]
  const values = [...numbers, !sample, customer ?? '', MAX_ORDERS + live.length]
  const stored = await sql.all<Order & { total: number }>(BY_ANY_NUMBER, values)

  const byJob = new Map<string, Order>(stored.map((order) => [numberKey(order.jobNo), order]))
  // The other system is never trusted to have filtered by number or by customer.
  for (const order of live.filter((one) => hasNumber(one, number))) {
    byJob.set(numberKey(order.jobNo), { ...order, id: byJob.get(numberKey(order.jobNo))?.id })
  }
  const orders = [...byJob.values()].filter((order) => !customer || order.customerCode === customer)
  const unread = (stored[0]?.total ?? 0) - stored.length
  return { orders: orders.slice(0, MAX_ORDERS), truncated: unread + Math.max(0, orders.length - MAX_ORDERS) }
}
