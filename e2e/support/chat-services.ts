import { createHmac } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { Webhook } from 'standardwebhooks'
import { type Loopback, startLoopback } from './loopback'

export type ChatChannel = 'wework' | 'qq' | 'feishu' | 'dingtalk' | 'webhook'

/** What a member of the group would see. */
export interface ChatMessage {
  text?: string
  file?: { name: string; size: number }
  markdown: boolean
  mentionsAll: boolean
  at: number
}

/** `code` is an error inside HTTP 200. `hang` and `drop` show the message, then lose the answer. */
export type Fault = { code: number; detail?: string } | { status: number; retryAfter?: number } | 'hang' | 'drop'

export interface ChatService extends Loopback {
  /** What an admin would enter for the room. */
  room: { channel: ChatChannel; url: string; secret?: string; groupId?: string }
  messages: ChatMessage[]
  texts(): (string | undefined)[]
  /** Each entry decides one coming message; `undefined` lets it through. */
  faults: (Fault | undefined)[]
  /** The codes of the requests that broke the service's own rules. */
  violations: number[]
}

interface Received {
  url: URL
  headers: IncomingMessage['headers']
  raw: string
  json: ReturnType<typeof JSON.parse>
  media: Map<string, ChatMessage['file']>
}

interface Dialect {
  path: string
  secret?: string
  rate?: { perMinute: number; code: number }
  answer(code: number, detail: string): object
  /** The message, or the code that refuses it. */
  read(request: Received): Omit<ChatMessage, 'at'> | number
}

const TOKEN = 'robot-token-0123456789'
const SECRET = 'SEC-signing-secret'
const WEBHOOK_SECRET = `whsec_${btoa('a secret of twenty-four.')}`
const GROUP_ID = '123456789'
const hmac = (key: string, text: string): string => createHmac('sha256', key).update(text).digest('base64')
const errcode = (code: number, detail: string): object => ({ errcode: code, errmsg: detail })

const dialects: Record<ChatChannel, Dialect> = {
  wework: {
    path: `/cgi-bin/webhook/send?key=${TOKEN}`,
    rate: { perMinute: 20, code: 45009 },
    answer: errcode,
    read({ url, json, media }) {
      if (url.searchParams.get('key') !== TOKEN) return 93000
      const markdown = json.msgtype === 'markdown'
      const { content, mentioned_list, media_id } = json[json.msgtype]
      if (json.msgtype === 'file')
        return media.has(media_id) ? { file: media.get(media_id), markdown, mentionsAll: false } : 40007
      if (!content.trim()) return 44004
      if (Buffer.byteLength(content) > (markdown ? 4096 : 2048)) return 40058
      return { text: content, markdown, mentionsAll: !!mentioned_list?.includes('@all') || content.includes('<@all>') }
    },
  },
  qq: {
    path: '',
    secret: SECRET,
    answer: (retcode, message) => ({ status: retcode ? 'failed' : 'ok', retcode, message }),
    read({ url, headers, json }) {
      if (headers.authorization !== `Bearer ${SECRET}`) return 1403
      if (url.pathname !== '/send_group_msg') return 1404
      if (json.group_id !== Number(GROUP_ID)) return 100
      const { message } = json
      if (!Array.isArray(message))
        return { text: message, markdown: false, mentionsAll: message.includes('[CQ:at,qq=all]') }
      const text = message.map((segment) => segment.data.text ?? '').join('')
      return { text, markdown: false, mentionsAll: message.some((segment) => segment.data.qq === 'all') }
    },
  },
  feishu: {
    path: `/open-apis/bot/v2/hook/${TOKEN}`,
    secret: SECRET,
    rate: { perMinute: 100, code: 11232 },
    answer: (code, msg) => ({ code, msg, data: {} }),
    read({ json, raw }) {
      const fresh = Math.abs(Date.now() / 1000 - json.timestamp) < 3600
      if (!fresh || json.sign !== hmac(`${json.timestamp}\n${SECRET}`, '')) return 19021
      if (Buffer.byteLength(raw) > 20_000) return 9499
      const markdown = json.msg_type === 'interactive'
      const source: string = markdown ? json.card.body.elements[0].content : json.content.text
      const text = source.replace(/<at (user_)?id="?all"?>.*?<\/at>\s?/g, '')
      return { text, markdown, mentionsAll: text !== source }
    },
  },
  dingtalk: {
    path: `/robot/send?access_token=${TOKEN}`,
    secret: SECRET,
    rate: { perMinute: 20, code: 410100 },
    answer: errcode,
    read({ url: { searchParams }, json }) {
      if (searchParams.get('access_token') !== TOKEN) return 400101
      const timestamp = Number(searchParams.get('timestamp'))
      const fresh = Math.abs(Date.now() - timestamp) < 3_600_000
      if (!fresh || searchParams.get('sign') !== hmac(SECRET, `${timestamp}\n${SECRET}`)) return 310000
      const markdown = json.msgtype === 'markdown'
      if (markdown && !json.markdown.title) return 40035
      return { text: markdown ? json.markdown.text : json.text.content, markdown, mentionsAll: json.at.isAtAll }
    },
  },
  webhook: {
    path: '/hook',
    secret: WEBHOOK_SECRET,
    answer: () => ({}),
    read({ raw, headers, json: { data } }) {
      try {
        new Webhook(WEBHOOK_SECRET).verify(raw, headers as Record<string, string>)
      } catch {
        return 401
      }
      const text = [data.content, ...data.attachments.map(({ url }: { url: string }) => url)].join('\n')
      return { text, markdown: data.format === 'markdown', mentionsAll: data.mention_all }
    },
  },
}

/** One group on a chat service, which checks signatures, sizes and rates as the real one is documented to. */
export async function startChatService(channel: ChatChannel): Promise<ChatService> {
  const { path, secret, rate, answer, read } = dialects[channel]
  const messages: ChatMessage[] = []
  const faults: ChatService['faults'] = []
  const violations: number[] = []
  const media: Received['media'] = new Map()

  const loopback = await startLoopback(async (request, response, body) => {
    const reply = (json: object, status = 200): unknown => response.writeHead(status).end(JSON.stringify(json))
    const url = new URL(request.url ?? '', 'http://chat.test')
    if (url.pathname === '/cgi-bin/webhook/upload_media') {
      const headers = { 'content-type': request.headers['content-type'] ?? '' }
      const file = (await new Response(new Uint8Array(body), { headers }).formData()).get('media') as File
      if (url.search !== `?key=${TOKEN}&type=file`) return reply(errcode(93000, 'invalid webhook url'))
      if (file.size <= 5 || file.size > 20 * 1024 * 1024) return reply(errcode(40006, 'invalid file size'))
      const id = `media-${media.size}`
      media.set(id, { name: file.name, size: file.size })
      return reply({ ...errcode(0, 'ok'), media_id: id })
    }

    const raw = body.toString()
    const overRate = rate && Date.now() - (messages.at(-rate.perMinute)?.at ?? 0) < 60_000
    const message = overRate ? rate.code : read({ url, headers: request.headers, raw, json: JSON.parse(raw), media })
    if (typeof message === 'number') {
      violations.push(message)
      return reply(answer(message, 'refused'), channel === 'webhook' ? message : 200)
    }
    const fault = faults.shift()
    if (typeof fault === 'object') {
      if ('code' in fault) return reply(answer(fault.code, fault.detail ?? 'refused'))
      return response
        .writeHead(fault.status, fault.retryAfter ? { 'retry-after': String(fault.retryAfter) } : {})
        .end('<html>')
    }
    messages.push({ ...message, at: Date.now() })
    if (fault === 'drop') response.destroy()
    return fault ?? reply(answer(0, 'ok'))
  })

  const room = { channel, url: loopback.url + path, secret, groupId: channel === 'qq' ? GROUP_ID : undefined }
  return { ...loopback, room, messages, faults, violations, texts: () => messages.map(({ text }) => text) }
}
