import { createHmac } from 'node:crypto'
import { type Channel, perMinute } from './channel'
import { judgeCode, postJson } from './post'
import { splitText, withLinks } from './text'

const MAX_BYTES = 4096

const judge = judgeCode({
  fields: ['errcode', 'errmsg'],
  meanings: {
    [-1]: 'retry',
    410100: 'retry',
    300005: 'blocked',
    400013: 'blocked',
    400101: 'blocked',
    400102: 'blocked',
    400106: 'blocked',
  },
})

/** What the list of chats shows for a Markdown message. */
const titleOf = (markdown: string): string => /[^\s#>*-].{0,29}/u.exec(markdown)?.[0] ?? '…'

/** A DingTalk custom robot. */
export const dingtalk: Channel = {
  rateLimits: [perMinute(20)],

  prepare: (message) =>
    splitText(withLinks(message), MAX_BYTES).map((text, index) => ({
      msgtype: message.format,
      ...(message.format === 'text' ? { text: { content: text } } : { markdown: { title: titleOf(text), text } }),
      at: { isAtAll: message.mentionAll && index === 0 },
    })),

  send(part, line) {
    const { secret } = line.destination
    const url = new URL(line.destination.url)
    if (secret) {
      const timestamp = String(Date.now())
      url.searchParams.set('timestamp', timestamp)
      url.searchParams.set('sign', createHmac('sha256', secret).update(`${timestamp}\n${secret}`).digest('base64'))
    }
    return postJson(line, { url, body: JSON.stringify(part) }, judge)
  },
}
