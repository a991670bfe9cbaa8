import { setTimeout as sleep } from 'node:timers/promises'
import { companyDb, type Rows } from '@/lib/core/db'
import { log } from '@/lib/core/log'
import { outbound } from '@/lib/core/outbound'
import { readRevisions } from '@/lib/core/revisions'
import { rightsAt } from '@/lib/gate/rights'
import type { Message } from '@/lib/shared/i18n'
import { deliveryReasons } from '@/lib/shared/messages/notify'
import { downloaderFor } from './attachments'
import { channels } from './channels/all'
import type { Channel, Line, OutgoingMessage, Part, Setback } from './channels/channel'
import { nextSendAt, withSend } from './channels/pace'
import { advance, asRead, claimPart, type Delivery, firstInRoom, keepingClaim } from './delivery-rows'
import { afterPart, afterSetback, recordOutcome } from './record-outcome'
import { destinationOf } from './room-parts'
import type { ChannelKind } from './schema'

/** A longer wait for the channel's rate gives the room's turn up. */
const SHORT_WAIT_MS = 1500

export function messageOf({ id, roomId, notification }: Delivery): OutgoingMessage {
  const { bizMsgId, content, format, attachments, mentionAll } = notification
  return { id, roomId, bizMsgId, content, format, attachments, mentionAll } as unknown as OutgoingMessage
}

export function obstacleIn(room: Rows.Room, delivery: Rows.Delivery): Message | undefined {
  if (!room.enabled) return deliveryReasons.roomPaused
  if (room.customerCode !== delivery.customerCode) return deliveryReasons.roomMoved
  return room.pushState === 'blocked' ? deliveryReasons.roomBlocked : undefined
}

const channelOf = (room: Rows.Room): Channel => channels[room.channel as ChannelKind]

interface Clearance {
  room: Rows.Room
  /** Undefined where the channel has no rate. */
  sends?: number[]
}

/** The room as it is now, once the delivery may go. Otherwise the delivery has been failed or put off. */
async function clearance(delivery: Delivery): Promise<Clearance | undefined> {
  const { companyId, roomId } = delivery
  const db = companyDb(companyId)
  const room = await db.room.findFirst({ where: { id: roomId } })
  const reason = room ? obstacleIn(room, delivery) : deliveryReasons.roomDeleted
  if (!room || reason) return void (await advance(asRead(delivery), { status: 'failed', reason }))
  const { rateLimits } = channelOf(room)
  if (rateLimits.length === 0) return { room }
  const sends = ((await db.roomPace.findFirst({ where: { roomId } }))?.times ?? []) as number[]
  const dueAt = nextSendAt(rateLimits, sends)
  const waitMs = dueAt - Date.now()
  if (waitMs > SHORT_WAIT_MS) return void (await advance(asRead(delivery), { dueAt: new Date(dueAt) }))
  if (waitMs > 0) await sleep(waitMs)
  return { room, sends }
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
async function sendPart(delivery: Delivery, { room, sends }: Clearance, line: Line, parts: Part[]): Promise<boolean> {
  const { partsSent } = delivery
  const { rateLimits, send } = channelOf(room)
  const claimed = await claimPart(delivery, parts.length, sends && withSend(rateLimits, sends, Date.now()))
  if (!claimed) return false
  const outcome = await keepingClaim(claimed, send(parts[partsSent] ?? {}, line))
  const data = outcome.status === 'sent' ? afterPart(partsSent + 1, parts.length) : afterSetback(delivery, outcome)
  await recordOutcome(room, outcome, claimed, data)
  return outcome.status === 'sent'
}

async function deliver(delivery: Delivery, stopping: AbortSignal): Promise<void> {
  const first = await clearance(delivery)
  if (!first) return
  const prepared = await prepare(first.room, delivery)
  if ('status' in prepared)
    return recordOutcome(first.room, prepared, asRead(delivery), afterSetback(delivery, prepared))

  const mayHaveUploaded = messageOf(delivery).attachments.length > 0
  for (let partsSent = delivery.partsSent; partsSent < prepared.parts.length; partsSent++) {
    const remaining = { ...delivery, partsSent }
    // Uploads and earlier parts take time, in which an admin may have changed the room.
    const current = mayHaveUploaded || partsSent > delivery.partsSent ? await clearance(remaining) : first
    if (stopping.aborted || current?.room.destination !== first.room.destination) return
    if (!(await sendPart(remaining, current, prepared.line, prepared.parts))) return
  }
}

/** Works on a room's first delivery. False if there is none, it is not due, or another process is sending it. */
export async function deliverNext(companyId: string, roomId: string, stopping: AbortSignal): Promise<boolean> {
  const delivery = await firstInRoom(companyId, roomId)
  if (!delivery || delivery.dueAt > new Date()) return false
  if (delivery.status === 'queued') await deliver(delivery, stopping)
  if (delivery.status === 'sending') {
    const lapsed = { ...asRead(delivery), dueAt: delivery.dueAt }
    await advance(lapsed, { status: 'unknown', reason: deliveryReasons.interrupted })
  }
  return true
}
