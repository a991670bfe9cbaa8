import { z } from 'zod'
import { containing, type Rows } from '@/lib/core/db'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { idSchema, pageFields, pageWindow } from '@/lib/shared/schema'
import { messageOf } from './deliver'
import { reasonText } from './receipt'
import {
  type ChannelKind,
  type DeliveryStatus,
  deliveryStatuses,
  type NotificationSource,
  notificationSources,
  notifyPermissions,
} from './schema'

const PREVIEW_LENGTH = 120

function describeDelivery(ctx: Context, delivery: Rows.Delivery & { notification: Rows.Notification }) {
  const { id, roomId, roomName, customerCode, partsSent, partsTotal, retries, dueAt, sentAt, notification } = delivery
  return {
    ...{ id, roomId, roomName, customerCode, partsSent, partsTotal, retries, sentAt },
    channel: delivery.channel as ChannelKind,
    status: delivery.status as DeliveryStatus,
    reason: reasonText(ctx, delivery.reason),
    waitsUntil: delivery.status === 'queued' && dueAt > new Date() ? dueAt : null,
    bizMsgId: notification.bizMsgId,
    source: notification.source as NotificationSource,
    sender: notification.sender,
    createdAt: notification.createdAt,
    preview: notification.content.slice(0, PREVIEW_LENGTH).toWellFormed(),
  }
}

const FEW_NOTIFICATIONS = 500

/** Looking up each delivery's notification is slow where few match, so those few are found first. */
async function ofNotifications(ctx: Context, q?: string, source?: string): Promise<Rows.Prisma.DeliveryWhereInput> {
  if (!q && !source) return {}
  const where = { source, OR: q ? [{ bizMsgId: containing(q) }, { content: containing(q) }] : undefined }
  const found = await ctx.db.notification.findMany({ where, select: { id: true }, take: FEW_NOTIFICATIONS })
  return found.length < FEW_NOTIFICATIONS
    ? { notificationId: { in: found.map(({ id }) => id) } }
    : { notification: where }
}

export const listDeliveries = defineOperation({
  name: 'deliveries.list',
  permission: notifyPermissions,
  effect: 'read',
  thread: 'worker',
  input: z.object({
    q: z.string().trim().max(200).optional(),
    status: z.enum(deliveryStatuses).optional(),
    source: z.enum(notificationSources).optional(),
    roomId: idSchema.optional(),
    ...pageFields,
  }),
  async run(ctx, { q, status, source, roomId, ...page }) {
    const [rows, unknownCount] = await Promise.all([
      ctx.db.delivery.findMany({
        where: { status, roomId, ...(await ofNotifications(ctx, q, source)) },
        include: { notification: true },
        orderBy: { id: 'desc' },
        ...pageWindow(page),
        take: page.limit + 1,
      }),
      ctx.db.delivery.count({ where: { status: 'unknown' } }),
    ])
    return {
      items: rows.slice(0, page.limit).map((row) => describeDelivery(ctx, row)),
      hasMore: rows.length > page.limit,
      unknownCount,
    }
  },
})

export const getDelivery = defineOperation({
  name: 'deliveries.get',
  permission: notifyPermissions,
  effect: 'read',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const delivery = (await ctx.db.delivery.findFirst({ where: { id }, include: { notification: true } })) ?? notFound()
    const others = await ctx.db.delivery.findMany({
      where: { notificationId: delivery.notificationId, id: { not: id } },
    })
    const { content, format, attachments, mentionAll } = messageOf(delivery)
    return {
      ...describeDelivery(ctx, delivery),
      ...{ content, format, mentionAll },
      // A link may open a customer's document, which this page's permission does not cover.
      attachments: attachments.map(({ name, url }) => ({ name, host: new URL(url).host })),
      others: others.map((one) => ({ id: one.id, roomName: one.roomName, status: one.status as DeliveryStatus })),
    }
  },
})
