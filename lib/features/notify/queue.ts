import { publicUrl } from '@/lib/core/config'
import type { Db, Rows } from '@/lib/core/db'
import type { Context } from '@/lib/gate/context'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { deliveryReasons, notifyErrors } from '@/lib/shared/messages/notify'
import type { OutgoingMessage } from './channels/channel'
import { findRoom } from './directory'
import type { NotificationSource } from './schema'
import { wakeRoom } from './worker'

export interface Draft extends Omit<OutgoingMessage, 'id' | 'roomId'> {
  source: NotificationSource
  fingerprint: string
}

export type Recipient = Pick<Rows.Room, 'id' | 'name' | 'channel' | 'customerCode' | 'pushState'>
export type QueuedNotification = Rows.Notification & { deliveries: Rows.Delivery[] }

export const roomsPage = (): { url: string } => ({ url: `${publicUrl()}/rooms` })

export function refuseSample<Room extends { name: string; sample: boolean }>(room: Room): Room {
  return room.sample ? fail('not_configured', notifyErrors.sampleRoom, { name: room.name, ...roomsPage() }) : room
}

export const canReceive = (room: Recipient): boolean => room.pushState !== 'blocked'

export const plainDraft = (content: string, source: NotificationSource): Draft => ({
  bizMsgId: newId(source),
  source,
  fingerprint: '',
  content,
  format: 'text',
  attachments: [],
  mentionAll: false,
})

/** Pass a transaction, and wake the rooms once it has committed. A used `bizMsgId` is a unique violation. */
export async function queue(db: Db, ctx: Context, draft: Draft, rooms: Recipient[]): Promise<QueuedNotification> {
  const companyId = ctx.company.id
  const notification = {
    ...draft,
    companyId,
    id: newId('ntf'),
    attachments: draft.attachments.map(({ url, name }) => ({ url, name })),
    ownerId: ctx.caller.ownerId,
    sender: ctx.caller.name,
    queuedAtFirst: rooms.filter(canReceive).length,
    createdAt: new Date(),
  }
  const deliveries = rooms.map((room) => {
    const id = newId('dlv')
    return {
      companyId,
      id,
      notificationId: notification.id,
      roomId: room.id,
      roomName: room.name,
      channel: room.channel,
      customerCode: room.customerCode,
      position: id,
      dueAt: notification.createdAt,
      ...(canReceive(room) ? { status: 'queued' } : { status: 'failed', reason: deliveryReasons.roomBlocked }),
    }
  })
  await db.notification.createMany({ data: [notification] })
  await db.delivery.createMany({ data: deliveries })
  const unsent = { claim: null, retries: 0, partsSent: 0, partsTotal: null, reason: null, sentAt: null }
  return { ...notification, deliveries: deliveries.map((delivery) => ({ ...unsent, ...delivery })) }
}

/**
 * Queues a plain message from the product itself, outside the monthly allowance. Pass `gate.contextFor(companyId)`
 * where the caller's key may be bound to a customer. False if the room is gone or switched off.
 */
export async function queueSystemMessage(ctx: Context, roomId: string, text: string): Promise<boolean> {
  const room = await findRoom(ctx, roomId)
  if (!room || room.sample) return false
  await ctx.transaction((db) => queue(db, ctx, plainDraft(text, 'system'), [room]))
  wakeRoom(ctx.company.id, room.id)
  return true
}
