import { Webhook } from 'standardwebhooks'
import type { Channel } from './channel'
import { judgeStatus, postJson } from './post'

/** Any other bridge, signed as Standard Webhooks. It sets its own pace by answering 429. */
export const webhook: Channel = {
  rateLimits: [],

  prepare: ({ id, bizMsgId, roomId, content, format, attachments, mentionAll }) => [
    { delivery_id: id, biz_msg_id: bizMsgId, room_id: roomId, content, format, attachments, mention_all: mentionAll },
  ],

  send(data, line) {
    const id = String(data.delivery_id)
    const now = new Date()
    const body = JSON.stringify({ type: 'notification', timestamp: now.toISOString(), data })
    const headers = {
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Webhook(line.destination.secret ?? '').sign(id, now, body),
    }
    return postJson(line, { body, headers }, judgeStatus)
  },
}
