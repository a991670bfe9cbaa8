import { createHmac } from 'node:crypto'
import { type Channel, perMinute } from './channel'
import { judgeCode, postJson } from './post'
import { splitText, withLinks, withoutMentions } from './text'

/** A request may have 20 KB, and JSON's escapes can double a text. */
const MAX_BYTES = 9000
const MENTION_ALL = { text: '<at user_id="all">所有人</at> ', markdown: '<at id=all></at>\n' }

const judge = judgeCode({
  fields: ['code', 'msg'],
  meanings: { 11232: 'retry', 19001: 'blocked', 19021: 'blocked', 19022: 'blocked' },
})

function signature(secret: string): { timestamp: string; sign: string } {
  const timestamp = String(Math.floor(Date.now() / 1000))
  return { timestamp, sign: createHmac('sha256', `${timestamp}\n${secret}`).digest('base64') }
}

/** A Feishu or Lark custom robot. */
export const feishu: Channel = {
  rateLimits: [perMinute(100), { count: 5, windowMs: 1000 }],

  prepare: (message) =>
    splitText(withoutMentions(withLinks(message)), MAX_BYTES).map((part, index) => {
      const text = message.mentionAll && index === 0 ? MENTION_ALL[message.format] + part : part
      return message.format === 'text'
        ? { msg_type: 'text', content: { text } }
        : { msg_type: 'interactive', card: { schema: '2.0', body: { elements: [{ tag: 'markdown', content: text }] } } }
    }),

  send(part, line) {
    const { secret } = line.destination
    return postJson(line, { body: JSON.stringify(secret ? { ...signature(secret), ...part } : part) }, judge)
  },
}
