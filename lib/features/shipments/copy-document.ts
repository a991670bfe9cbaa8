import { Readable } from 'node:stream'
import { unscopedDb, unscopedTransaction } from '@/lib/core/db/unscoped'
import { discardFiles, keepFile, type StoredFile, storeFile } from '@/lib/core/files'
import type { Job } from '@/lib/core/jobs'
import { log } from '@/lib/core/log'
import { isOutboundError, isSameOrigin, outbound } from '@/lib/core/outbound'
import type { Context } from '@/lib/gate/context'
import type { Gate } from '@/lib/gate/gate'
import { isAppError } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { credentialHeader } from './ask-connector'
import { LINK_MS, linkTo } from './document-links'
import { MAX_DOCUMENT_BYTES } from './schema'
import type { Connector } from './settings'

/** A file that the documents connector listed, by address or in base64. */
export interface RemoteDocument {
  name: string
  type: string
  url: string
  content: string
}

export type Fetched =
  { outcome: 'ready'; url: string; temporary: boolean } | { outcome: 'oversize' | 'unavailable' | 'late' }

/** Asking again for the same file renews its copy, so the database does not fill with repeats. */
function keepCopy(
  ctx: Context,
  { name, type }: RemoteDocument,
  { id: fileId, size, sha256 }: StoredFile,
): Promise<string> {
  const expiresAt = new Date(Date.now() + LINK_MS)
  return ctx.transaction(async (db) => {
    // A copy that is about to be swept is left to go.
    const where = { orderId: null, sha256, name, expiresAt: { gt: new Date(Date.now() + 60_000) } }
    const earlier = await db.orderDocument.findFirst({ where })
    const id = earlier?.id ?? newId('doc')
    const create = { id, companyId: ctx.company.id, name, type, size, sha256, fileId, expiresAt }
    await db.orderDocument.upsert({ where: { id }, create, update: { expiresAt } })
    await (earlier ? discardFiles(db, [fileId]) : keepFile(db, fileId))
    return linkTo(id, expiresAt.getTime())
  })
}

function decode(content: string): Readable | undefined {
  const base64 = content.replace(/^data:[^,]*,|\s/g, '')
  return /^[\w+/-]+={0,2}$/.test(base64) ? Readable.from([Buffer.from(base64, 'base64')]) : undefined
}

export async function copyDocument(
  ctx: Context,
  connector: Connector,
  document: RemoteDocument,
  signal: AbortSignal,
): Promise<Fetched> {
  const url = document.url ? URL.parse(document.url, new URL(connector.url).origin)?.href : undefined
  let source: Readable | undefined
  try {
    if (url) {
      const headers = isSameOrigin(url, connector.url) ? credentialHeader(connector) : {}
      const limits = { signal, timeoutMs: Infinity, maxBytes: MAX_DOCUMENT_BYTES }
      const { status, body } = await outbound(ctx.company.outboundAllow).stream(url, { headers, ...limits })
      if (status === 200) source = body
      else body.destroy()
    } else source = decode(document.content)

    const file = source && (await storeFile(ctx.company.id, source, MAX_DOCUMENT_BYTES))
    return file?.size
      ? { outcome: 'ready', url: await keepCopy(ctx, document, file), temporary: false }
      : { outcome: 'unavailable' }
  } catch (error) {
    source?.destroy()
    if (signal.aborted) return { outcome: 'late' }
    if (
      isOutboundError(error) ? error.reason === 'too_large' : isAppError(error) && error.code === 'payload_too_large'
    ) {
      return { outcome: 'oversize' }
    }
    log.warn({ err: error, requestId: ctx.requestId }, 'A document could not be copied')
    // The address did answer, so it may still work for the caller.
    return url && source ? { outcome: 'ready', url, temporary: true } : { outcome: 'unavailable' }
  }
}

export const sweepCopies: Job<Gate> = {
  name: 'document-copies',
  everyMs: 600_000,
  async run() {
    const expired = await unscopedDb().orderDocument.findMany({ where: { expiresAt: { lt: new Date() } }, take: 500 })
    if (expired.length === 0) return
    await unscopedTransaction(async (db) => {
      await db.orderDocument.deleteMany({ where: { id: { in: expired.map(({ id }) => id) } } })
      await discardFiles(
        db,
        expired.map(({ fileId }) => fileId),
      )
    })
  },
}
