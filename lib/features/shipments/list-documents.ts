import { placeholders, sql } from '@/lib/core/db'
import { cleanText, excerpt } from '@/lib/core/tables'
import type { Context } from '@/lib/gate/context'
import { orderText } from '@/lib/shared/messages/shipments'
import { askConnector, hidingCause } from './ask-connector'
import { copyDocument, type Fetched, type RemoteDocument } from './copy-document'
import { LINK_MS, linkTo } from './document-links'
import type { Order } from './find-orders'
import type { Texts } from './map-reply'
import { numberKey } from './numbers'
import type { Origin } from './provenance'
import type { OrderRow } from './schema'
import { activeConnector, sourcesOf } from './settings'
import { placeholdersIn, type TemplateValues } from './templates'

/** A document that is known of. Only the few that are returned get fetched. */
export interface Candidate extends Origin {
  name: string
  fetch(): Fetched | Promise<Fetched>
}

export const isSameType = (one: string, other: string): boolean => numberKey(one) === numberKey(other)

export const documentValues = (
  order: Pick<OrderRow, 'jobNo' | 'externalId' | 'customerCode'>,
  type: string,
): TemplateValues => ({
  job_no: order.jobNo,
  order_id: order.externalId ?? '',
  customer_code: order.customerCode ?? '',
  doc_type: type,
})

export const toDocuments = (records: Texts[], wanted: string): RemoteDocument[] =>
  records
    .map(({ name = '', type = wanted, url = '', content = '' }) => ({
      name: excerpt(cleanText(name), 200) || wanted,
      type,
      url,
      content,
    }))
    .filter(({ type }) => isSameType(type, wanted))

async function uploads(ctx: Context, orders: Order[], wanted: string): Promise<Candidate[]> {
  const ids = orders.flatMap(({ id }) => id ?? [])
  if (ids.length === 0) return []
  const rows = await sql.all<{ id: string; name: string; type: string; updatedAt: string }>(
    `SELECT "id", "name", "type", "createdAt" AS "updatedAt" FROM "OrderDocument"
     WHERE "companyId" = ? AND "orderId" IN (${placeholders(ids)}) ORDER BY "id" DESC`,
    [ctx.company.id, ...ids],
  )
  return rows
    .filter(({ type }) => isSameType(type, wanted))
    .map((row) => ({
      ...row,
      fetch: () => ({ outcome: 'ready', url: linkTo(row.id, Date.now() + LINK_MS), temporary: false }),
    }))
}

async function remote(ctx: Context, orders: Order[], type: string, signal: AbortSignal): Promise<Candidate[]> {
  const connector = await activeConnector(ctx, 'documents')
  if (!connector || (await sourcesOf(ctx, 'orders')).sample) return []
  // Asked with a blank id, a system might list everybody's documents.
  const needsId = placeholdersIn(connector.url + connector.body).includes('order_id')
  const asked = orders.filter((order) => order.externalId || !needsId)
  const replies = await hidingCause(ctx, orderText.lookupFailed, () =>
    Promise.all(asked.map((order) => askConnector(ctx, connector, documentValues(order, type), signal))),
  )
  const distinct = new Map(toDocuments(replies.flat(), type).map((one) => [one.url || one.name + one.content, one]))
  return [...distinct.values()].map((one) => ({
    name: one.name,
    fetch: () => copyDocument(ctx, connector, one, signal),
  }))
}

/** Uploads, newest first, and then what the connector lists. */
export const listDocuments = async (
  ctx: Context,
  orders: Order[],
  type: string,
  signal: AbortSignal,
): Promise<Candidate[]> => (await Promise.all([uploads(ctx, orders, type), remote(ctx, orders, type, signal)])).flat()
