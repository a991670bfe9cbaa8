import { publicUrl } from '@/lib/core/config'
import { unscopedDb } from '@/lib/core/db/unscoped'
import { readFile } from '@/lib/core/files'
import { attachmentResponse } from '@/lib/core/http/attachment'
import { derive, sameSecret } from '@/lib/core/secrets'
import type { Route } from '@/lib/gate/feature'
import { fail } from '@/lib/shared/errors'
import { documentText } from '@/lib/shared/messages/shipments'

export const LINK_MS = 7 * 86_400_000
/** Whoever reads a call record must not be able to follow the links in it. */
export const LINK_SECRETS = /(?<=\/documents\/doc_\w{1,40}\.\w{1,12}\.)\w+|(?<=https?:\/\/[^\s?]{1,2000}\?)\S+/g

const sign = (claim: string): string => `${claim}.${derive('document-link', claim).toString('hex', 0, 16)}`

/** The link carries its own expiry under a signature, so giving one out writes nothing. */
export const linkTo = (documentId: string, expiresAt: number): string =>
  `${publicUrl()}/documents/${sign(`${documentId}.${expiresAt.toString(36)}`)}`

const deadLink = (): never => fail('not_found', documentText.deadLink)

export const downloadByLink: Route = {
  methods: ['GET', 'HEAD'],
  path: '/documents/:token',
  async handle(request, { gate, params: { token = '' } }) {
    const [id = '', expiry = ''] = token.split('.')
    if (!sameSecret(token, sign(`${id}.${expiry}`)) || Number.parseInt(expiry, 36) <= Date.now()) deadLink()
    const { companyId, fileId, name, size } =
      (await unscopedDb().orderDocument.findUnique({ where: { id } })) ?? deadLink()
    if ((await gate.contextFor(companyId)).company.suspended) deadLink()
    const body = request.method === 'HEAD' ? [] : readFile(companyId, fileId)
    return attachmentResponse(
      { name, contentType: 'application/octet-stream', body },
      { 'content-length': String(size) },
    )
  },
}
