import { type Channel, perMinute } from './channel'
import { judgeCode, postJson } from './post'
import { splitText, withLinks } from './text'

const MAX_BYTES = 4096

const judge = judgeCode({
  fields: ['retcode', 'message'],
  // 1 is "queued by the bridge" and 1200 is often its own timeout: either may yet arrive.
  meanings: { 1: 'unknown', 1200: 'unknown', 1401: 'blocked', 1403: 'blocked', 1404: 'blocked' },
})

/** A QQ group, through a OneBot 11 bridge. Attachments go as links: the bridge would fetch a file from inside its network. */
export const qq: Channel = {
  rateLimits: [perMinute(60)],

  // Array segments keep CQ codes in the content as text.
  prepare: (message) =>
    splitText(withLinks({ ...message, format: 'text' }), MAX_BYTES).map((text, index) => ({
      message: [
        ...(message.mentionAll && index === 0 ? [{ type: 'at', data: { qq: 'all' } }] : []),
        { type: 'text', data: { text } },
      ],
    })),

  send(part, line) {
    const { secret, groupId } = line.destination
    const url = new URL(line.destination.url)
    url.pathname = url.pathname.replace(/(\/send_group_msg)?\/?$/, '/send_group_msg')
    const headers = secret ? { authorization: `Bearer ${secret}` } : undefined
    return postJson(line, { url, headers, body: JSON.stringify({ group_id: Number(groupId), ...part }) }, judge)
  },
}
