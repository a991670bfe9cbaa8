import { Readable } from 'node:stream'
import { create as disposition } from 'content-disposition'

interface Attachment {
  readonly name: string
  readonly contentType: string
  readonly body: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>
}

/** Streams a file that a browser will save, and never show or run. */
export function attachmentResponse(
  { name, contentType, body }: Attachment,
  headers?: Record<string, string>,
): Response {
  const bytes = Readable.toWeb(Readable.from(body, { objectMode: false }), { strategy: { highWaterMark: 4 } })
  return new Response(bytes as ReadableStream, {
    headers: {
      'content-type': contentType,
      'content-disposition': disposition(name.toWellFormed().replace(/[/\\]/g, '_')),
      'content-security-policy': 'sandbox',
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
      ...headers,
    },
  })
}
