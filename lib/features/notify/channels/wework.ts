import { isOutboundError } from '@/lib/core/outbound'
import { translate } from '@/lib/shared/i18n'
import { channelMessages } from '@/lib/shared/messages/notify-channels'
import { type Attachment, type Channel, type Line, type Part, perMinute, type Setback } from './channel'
import { inBothLanguages, judgeCode, postJson, readJson, setbackFrom } from './post'
import { splitText, textLink, withoutMentions } from './text'

const MAX_BYTES = { text: 2048, markdown: 4096 }
const MAX_FILE_BYTES = 20 * 1024 * 1024
/** WeCom refuses a file of this size or less. */
const TINY_FILE_BYTES = 5
const TRANSFER_TIMEOUT_MS = 120_000

const judge = judgeCode({
  fields: ['errcode', 'errmsg'],
  meanings: { [-1]: 'retry', 45009: 'retry', 45033: 'retry', 93000: 'blocked', 93004: 'blocked', 93008: 'blocked' },
})

const textPart = (content: string, mentionAll = false): Part => ({
  msgtype: 'text',
  text: mentionAll ? { content, mentioned_list: ['@all'] } : { content },
})

type Prepared = { part: Part } | Setback

async function upload(name: string, bytes: Buffer, { http, destination }: Line): Promise<Prepared> {
  const url = new URL(destination.url)
  url.pathname = url.pathname.replace(/(\/send)?\/?$/, '/upload_media')
  url.searchParams.set('type', 'file')
  const form = new FormData()
  form.set('media', new Blob([bytes as Uint8Array<ArrayBuffer>]), name)
  const encoded = new Response(form)
  const response = await http.request(url, {
    method: 'POST',
    headers: Object.fromEntries(encoded.headers),
    body: new Uint8Array(await encoded.arrayBuffer()),
    timeoutMs: TRANSFER_TIMEOUT_MS,
  })
  const outcome = judge(response, destination)
  return outcome.status === 'sent'
    ? { part: { msgtype: 'file', file: { media_id: readJson(response).media_id } } }
    : outcome
}

async function prepareAttachment(attachment: Attachment, line: Line): Promise<Prepared> {
  const { name, url } = attachment
  const link = withoutMentions(textLink(attachment))
  const asLink = { part: textPart(Buffer.byteLength(link) > MAX_BYTES.text ? url : link) }
  try {
    const { status, body } = await line.downloader(url).request(url, {
      maxBytes: MAX_FILE_BYTES,
      timeoutMs: TRANSFER_TIMEOUT_MS,
    })
    if (status === 200) return body.length > TINY_FILE_BYTES ? await upload(name, body, line) : asLink
    const reason = inBothLanguages(channelMessages.attachmentStatus, { name, status })
    return { status: status >= 500 || status === 429 ? 'retry' : 'failed', reason }
  } catch (error) {
    if (!isOutboundError(error)) throw error
    return error.reason === 'too_large' ? asLink : setbackFrom(error)
  }
}

/** A WeCom group robot. */
export const wework: Channel = {
  rateLimits: [perMinute(20)],

  async prepare({ content, format, attachments, mentionAll }, line) {
    const parts = splitText(withoutMentions(content), MAX_BYTES[format]).map((text, index) =>
      format === 'text' ? textPart(text, mentionAll && index === 0) : { msgtype: format, markdown: { content: text } },
    )
    // Only a text message can mention everyone.
    if (mentionAll && format === 'markdown')
      parts.push(textPart(translate(line.locale, channelMessages.seeAbove), true))
    for (const attachment of attachments) {
      const prepared = await prepareAttachment(attachment, line)
      if ('part' in prepared) parts.push(prepared.part)
      // An upload shows nothing in the room, so one whose answer was lost can be repeated.
      else return prepared.status === 'unknown' ? { ...prepared, status: 'retry' } : prepared
    }
    return parts
  },

  send: (part, line) => postJson(line, { body: JSON.stringify(part) }, judge),
}
