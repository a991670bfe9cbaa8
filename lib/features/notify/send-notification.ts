import { hash } from 'node:crypto'
import { z } from 'zod'
import { isUniqueViolation } from '@/lib/core/db'
import type { Context } from '@/lib/gate/context'
import { defineTool, type ToolResult } from '@/lib/gate/tool'
import { spend } from '@/lib/gate/usage'
import { fail } from '@/lib/shared/errors'
import { sendToolMessages as m, notifyErrors } from '@/lib/shared/messages/notify'
import { described, idSchema } from '@/lib/shared/schema'
import { ATTACHMENT_SECRETS, attachmentSchema, checkAttachment } from './attachments'
import { type Draft, type QueuedNotification, queue } from './queue'
import { emptySummary, findNotification, isOwn, receiptOf, receiptSchema, receiptText } from './receipt'
import { findRecipients, MAX_ROOMS } from './recipients'
import { customerCodeSchema, notifyPermissions } from './schema'
import { wakeRoom } from './worker'

export const bizMsgIdSchema = described(z.string().trim().min(1).max(128), m.bizMsgId)

const input = z.object({
  biz_msg_id: bizMsgIdSchema,
  room_ids: described(z.array(idSchema).max(MAX_ROOMS).optional(), m.roomIds),
  company_codes: described(z.array(customerCodeSchema).max(MAX_ROOMS).optional(), m.companyCodes),
  content: described(z.string().trim().min(1).max(20_000), m.content),
  format: described(z.enum(['text', 'markdown']).default('text'), m.format),
  attachments: described(z.array(attachmentSchema).max(10).optional(), m.attachments),
  mention_all: described(z.boolean().default(false), m.mentionAll),
})

const output = receiptSchema
  .partial({ source: true, accepted_at: true })
  .extend({ duplicate: z.boolean(), content_differs: z.boolean().optional(), notice: z.string() })

type Input = z.output<typeof input>
type Result = ToolResult<z.output<typeof output>>

function fingerprintOf({ content, format, mention_all, attachments = [], room_ids, company_codes }: Input): string {
  const recipients = [room_ids, company_codes].map((names) => [...new Set(names)].sort())
  const files = attachments.map(({ url, name }) => [url, name])
  return hash('sha256', JSON.stringify([content, format, mention_all, files, recipients]), 'base64')
}

function sourceOf({ caller: { ref } }: Context): Draft['source'] {
  return ref.source === 'api' || ref.source === 'console' ? ref.source : 'mcp'
}

function answerRepeat(ctx: Context, first: QueuedNotification, fingerprint: string): Result {
  const { bizMsgId: id, queuedAtFirst: queued } = first
  if (first.fingerprint !== fingerprint || !isOwn(ctx, first)) {
    // Without the first message's deliveries, which a model could mistake for its own.
    const notice = ctx.t(m.differs, { id })
    const nothing = { summary: emptySummary, deliveries: [] }
    return { text: notice, data: { notice, biz_msg_id: id, duplicate: true, content_differs: true, ...nothing } }
  }
  const receipt = receiptOf(ctx, first)
  const { total } = receipt.summary
  const summary = { ...emptySummary, total, queued, failed: total - queued }
  const notice = ctx.t(m.repeated, { id })
  return { text: receiptText(notice, receipt), data: { notice, duplicate: true, ...receipt, summary } }
}

async function accept(ctx: Context, given: Input, fingerprint: string): Promise<Result> {
  const { biz_msg_id: bizMsgId, content, format, mention_all: mentionAll } = given
  const attachments = await Promise.all((given.attachments ?? []).map((one) => checkAttachment(ctx, one)))
  const rooms = await findRecipients(ctx, given.room_ids ?? [], given.company_codes ?? [])
  const draft = { bizMsgId, source: sourceOf(ctx), fingerprint, content, format, attachments, mentionAll }
  const notification = await ctx.transaction(async (db, sql) => {
    const queued = await queue(db, ctx, draft, rooms)
    const count = queued.queuedAtFirst
    const paid = await spend(ctx.company, 'notifications', count, sql)
    return paid ? queued : fail('quota_exceeded', notifyErrors.outOfNotifications, { count })
  })
  for (const room of rooms) wakeRoom(ctx.company.id, room.id)
  const receipt = receiptOf(ctx, notification)
  const notice = ctx.t(m.accepted, { id: bizMsgId, queued: notification.queuedAtFirst })
  return { text: receiptText(notice, receipt), data: { notice, duplicate: false, ...receipt } }
}

export const sendNotification = defineTool({
  name: 'send_notification',
  title: m.title,
  description: m.description,
  capability: 'notify',
  onByDefault: false,
  permission: notifyPermissions,
  effect: 'external',
  rest: { method: 'POST', path: '/notifications' },
  secrets: ATTACHMENT_SECRETS,
  timeoutMessage: m.timedOut,
  input,
  output,
  async run(ctx, given) {
    const fingerprint = fingerprintOf(given)
    // A repeat is answered even if its rooms have gone since.
    const first = await findNotification(ctx, given.biz_msg_id)
    if (first) return answerRepeat(ctx, first, fingerprint)
    try {
      return await accept(ctx, given, fingerprint)
    } catch (error) {
      const winner = isUniqueViolation(error) && (await findNotification(ctx, given.biz_msg_id))
      if (winner) return answerRepeat(ctx, winner, fingerprint)
      throw error
    }
  },
})
