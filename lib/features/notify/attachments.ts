import { unescape as percentDecode } from 'node:querystring'
import { z } from 'zod'
import { publicUrl } from '@/lib/core/config'
import { type OutboundClient, outbound, parseHttpUrl } from '@/lib/core/outbound'
import type { Context } from '@/lib/gate/context'
import type { Company } from '@/lib/gate/rights'
import { fail } from '@/lib/shared/errors'
import { notifyErrors as m } from '@/lib/shared/messages/notify'
import type { Attachment } from './channels/channel'

const MAX_URL_LENGTH = 2000
const MAX_NAME_LENGTH = 200

/** Whoever reads a call record must not be able to fetch the files, and a link's secret can be anywhere after its host. */
export const ATTACHMENT_SECRETS = /(?<="url":"https?:\/\/[^/"]{1,300}\/)[^"]+|(?<=\/documents\/)[\w.]+/g

// Loose, so that a file sent inline gets the error that says what to do instead.
export const attachmentSchema = z.looseObject({
  url: z.string().optional(),
  name: z.string().trim().max(MAX_NAME_LENGTH).optional(),
})

const ownDocuments = (): string => `${publicUrl()}/documents/`

/** This server's own document links can be attached even where its address is a private one. */
export const downloaderFor = (company: Company, url: string): OutboundClient =>
  outbound(url.startsWith(ownDocuments()) ? 'trusted' : company.fetchAllow)

/** One of our own links ends in its secret, which is no name and must not be shown as one. */
async function nameIn(ctx: Context, { href, pathname, hostname }: URL): Promise<string> {
  const last = pathname.split('/').at(-1) || hostname
  if (!href.startsWith(ownDocuments())) return percentDecode(last)
  const [id = ''] = last.split('.')
  return (await ctx.db.orderDocument.findFirst({ where: { id } }))?.name ?? id
}

export async function checkAttachment(ctx: Context, given: z.output<typeof attachmentSchema>): Promise<Attachment> {
  const address = given.url?.trim()
  const hasInlineField = Object.keys(given).some((field) => /base64|^(data|content|bytes)$/i.test(field))
  if (address ? /^(data|base64):/i.test(address) : hasInlineField) fail('invalid_input', m.base64)
  const parsed = parseHttpUrl(address || fail('invalid_input', m.noAttachmentUrl))
  const url = parsed.href
  if (url.length > MAX_URL_LENGTH) fail('invalid_input', m.longAttachmentUrl, { limit: MAX_URL_LENGTH })
  await downloaderFor(ctx.company, url).check(url)
  const name = given.name || (await nameIn(ctx, parsed)).slice(-MAX_NAME_LENGTH)
  return { url, name: name.replace(/[\p{Cc}/\\]/gu, '_').toWellFormed() }
}
