import { z } from 'zod'
import { notFound } from '@/lib/gate/operation'
import { defineTool } from '@/lib/gate/tool'
import { sendToolMessages as m } from '@/lib/shared/messages/notify'
import { findNotification, isOwn, receiptOf, receiptSchema, receiptText } from './receipt'
import { notifyPermissions } from './schema'
import { bizMsgIdSchema, sendNotification } from './send-notification'

export const getReceipt = defineTool({
  name: 'get_notification',
  follows: sendNotification.name,
  title: m.receiptTitle,
  description: m.receiptDescription,
  capability: 'notify',
  onByDefault: false,
  permission: notifyPermissions,
  effect: 'read',
  rest: { method: 'GET', path: '/notifications/:biz_msg_id' },
  input: z.object({ biz_msg_id: bizMsgIdSchema }),
  output: receiptSchema,
  async run(ctx, { biz_msg_id: id }) {
    const notification = await findNotification(ctx, id)
    const receipt = notification && isOwn(ctx, notification) ? receiptOf(ctx, notification) : notFound()
    return { text: receiptText(ctx.t(m.receipt, { id }), receipt), data: receipt }
  },
})
