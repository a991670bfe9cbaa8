import { setTimeout as sleep } from 'node:timers/promises'
import { companyDb, type Rows } from '@/lib/core/db'
import { log } from '@/lib/core/log'
import { outbound } from '@/lib/core/outbound'
import { readRevisions } from '@/lib/core/revisions'
import { rightsAt } from '@/lib/gate/rights'
import type { Message } from '@/lib/shared/i18n'
import { newId } from '@/lib/shared/ids'
import { deliveryReasons } from '@/lib/shared/messages/notify'
import { downloaderFor } from './attachments'
import { channels } from './channels/all'
import type { Channel, Line, OutgoingMessage, Part, Setback } from './channels/channel'
import { nextSendAt, withSend } from './channels/pace'
import { advance, afterPart, afterSetback, asRead, recordOutcome } from './record-outcome'
import { destinationOf } from './room-parts'
import type { ChannelKind } from './schema'

/** A longer wait for the channel's rate gives the room's turn up. */
const SHORT_WAIT_MS = 1500

type Delivery = Rows.Delivery & { notification: Rows.Notification }

export function messageOf({ id, roomId, notification }: Delivery): OutgoingMessage {
  const { bizMsgId, content, format, attachments, mentionAll } = notification
  return { id, roomId, bizMsgId, content, format, attachments, mentionAll } as unknown as OutgoingMessage
}

export function obstacleIn(room: Rows.Room, delivery: Rows.Delivery): Message | undefined {
  if (!room.enabled) return deliveryReasons.roomPaused
  if (room.customerCode !== delivery.customerCode) return deliveryReasons.roomMoved
  return room.pushState === 'blocked' ? deliveryReasons.roomBlocked : undefined
}

/** For the holder of the room's lease: whatever is still in flight was left by a process that died. */
export async function markInterrupted(companyId: string, roomId: string): Promise<void> {
  await companyDb(companyId).delivery.updateMany({
    where: { status: 'sending', roomId },
    data: { status: 'unknown', reason: deliveryReasons.interrupted },
  })
}

const channelOf = (room: Rows.Room): Channel => channels[room.channel as ChannelKind]
const sendsOf = (room: Rows.Room): number[] => (room.recentSends ?? []) as number[]

/** The room as it is now, once the delivery may go. Otherwise the delivery has been failed or put off. */
async function clearance(delivery: Delivery): Promise<Rows.Room | undefined> {
  const room = await companyDb(delivery.companyId).room.findFirst({ where: { id: delivery.roomId } })
  const reason = room ? obstacleIn(room, delivery) : deliveryReasons.roomDeleted
  if (!room || reason) return void (await advance(delivery, { status: 'failed', reason }))
  const dueAt = nextSendAt(channelOf(room).rateLimits, sendsOf(room))
  const waitMs = dueAt - Date.now()
  if (waitMs > SHORT_WAIT_MS) return void (await advance(delivery, { dueAt: new Date(dueAt) }))
  if (waitMs > 0) await sleep(waitMs)
  return room
}

async function prepare(room: Rows.Room, delivery: Delivery): Promise<{ line: Line; parts: Part[] } | Setback> {
  const id = room.companyId
  const { company } = await rightsAt({ company: { id }, revisions: await readRevisions(id) })
  try {
    const line: Line = {
      destination: destinationOf(room),
      http: outbound(company.outboundAllow),
      downloader: (url) => downloaderFor(company, url),
      locale: company.locale,
    }
    const parts = await channelOf(room).prepare(messageOf(delivery), line)
    return Array.isArray(parts) ? { line, parts } : parts
  } catch (err) {
    // Left queued, it would hold up the room for ever.
    log.error({ err, deliveryId: delivery.id }, 'A message could not be prepared')
    return { status: 'failed', reason: deliveryReasons.internal }
  }
}

/** `sending` is committed before the request leaves, so a part is never sent again without a person's word. */
async function sendPart(delivery: Delivery, room: Rows.Room, line: Line, parts: Part[]): Promise<boolean> {
  const { companyId, id, partsSent } = delivery
  const { rateLimits, send } = channelOf(room)
  if (rateLimits.length > 0) {
    const recentSends = withSend(rateLimits, sendsOf(room), Date.now())
    await companyDb(companyId).room.updateMany({ where: { id: room.id }, data: { recentSends } })
  }
  const claim = newId('send')
  if (!(await advance(delivery, { status: 'sending', claim, partsTotal: parts.length }))) return false
  const outcome = await send(parts[partsSent] ?? {}, line)
  // By claim rather than status: a late answer also corrects a delivery that another process took for lost.
  const data = outcome.status === 'sent' ? afterPart(partsSent + 1, parts.length) : afterSetback(delivery, outcome)
  await recordOutcome(room, outcome, { id, claim }, data)
  return outcome.status === 'sent'
}

/** Works on the first delivery in a room's queue. False if there is none, or it is not due. */
export async function deliverNext(companyId: string, roomId: string, mustStop: () => boolean): Promise<boolean> {
  const delivery = await companyDb(companyId).delivery.findFirst({
    where: { status: 'queued', roomId },
    orderBy: { position: 'asc' },
    include: { notification: true },
  })
  if (!delivery || delivery.dueAt > new Date()) return false
  const room = await clearance(delivery)
  if (!room) return true

  const prepared = await prepare(room, delivery)
  if ('status' in prepared) {
    await recordOutcome(room, prepared, asRead(delivery), afterSetback(delivery, prepared))
    return true
  }
  for (let partsSent = delivery.partsSent; partsSent < prepared.parts.length; partsSent++) {
    // Uploads and earlier parts take time, in which an admin may have changed the room.
    const remaining = { ...delivery, partsSent }
    const current = await clearance(remaining)
    if (mustStop() || current?.destination !== room.destination) break
    if (!(await sendPart(remaining, current, prepared.line, prepared.parts))) break
  }
  return true
}
