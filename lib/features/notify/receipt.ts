import { z } from 'zod'
import type { Rows } from '@/lib/core/db'
import type { Context } from '@/lib/gate/context'
import type { Message } from '@/lib/shared/i18n'
import { seesCustomer } from './directory'
import type { QueuedNotification } from './queue'
import { type DeliveryStatus, deliveryStatuses } from './schema'

const count = z.number()
const summarySchema = z.object({
  total: count,
  queued: count,
  sending: count,
  sent: count,
  failed: count,
  unknown: count,
})

export const receiptSchema = z.object({
  biz_msg_id: z.string(),
  source: z.string(),
  accepted_at: z.string(),
  summary: summarySchema,
  deliveries: z.array(
    z.object({
      delivery_id: z.string(),
      room_id: z.string(),
      room_name: z.string(),
      channel: z.string(),
      company_code: z.string().nullable(),
      status: z.enum(deliveryStatuses),
      parts_sent: count,
      parts_total: count.nullable(),
      error: z.string().nullable(),
      sent_at: z.string().nullable(),
    }),
  ),
})

export type Receipt = z.output<typeof receiptSchema>

export const emptySummary: Receipt['summary'] = { total: 0, queued: 0, sending: 0, sent: 0, failed: 0, unknown: 0 }

export const reasonText = (ctx: Context, stored: Rows.Prisma.JsonValue): string | null =>
  (stored as Message | null)?.[ctx.locale] ?? null

export const findNotification = (ctx: Context, bizMsgId: string): Promise<QueuedNotification | null> =>
  ctx.db.notification.findFirst({ where: { bizMsgId }, include: { deliveries: { orderBy: { id: 'asc' } } } })

/** The key may have been bound to a customer since, or belong to a member whose other keys see more. */
export const isOwn = (ctx: Context, { ownerId, deliveries }: QueuedNotification): boolean =>
  ownerId === ctx.caller.ownerId && deliveries.every(({ customerCode }) => seesCustomer(ctx, customerCode))

export function receiptOf(ctx: Context, notification: QueuedNotification): Receipt {
  const deliveries = notification.deliveries.map((delivery) => ({
    delivery_id: delivery.id,
    room_id: delivery.roomId,
    room_name: delivery.roomName,
    channel: delivery.channel,
    company_code: delivery.customerCode,
    status: delivery.status as DeliveryStatus,
    parts_sent: delivery.partsSent,
    parts_total: delivery.partsTotal,
    error: reasonText(ctx, delivery.reason),
    sent_at: delivery.sentAt?.toISOString() ?? null,
  }))
  const summary = { ...emptySummary, total: deliveries.length }
  for (const { status } of deliveries) summary[status]++
  const { bizMsgId: biz_msg_id, source, createdAt } = notification
  return { biz_msg_id, source, accepted_at: createdAt.toISOString(), summary, deliveries }
}

export const receiptText = (heading: string, { deliveries }: Pick<Receipt, 'deliveries'>): string =>
  [
    heading,
    ...deliveries.map(
      ({ room_name, room_id, status, error }) => `- ${room_name} (${room_id}): ${status}${error ? `. ${error}` : ''}`,
    ),
  ].join('\n')
