import { STATUS_CODES } from 'node:http'
import type { Readable } from 'node:stream'
import type { Exchange, OutboundResponse } from './exchange'

type Send = (
  url: string,
  options: Pick<Exchange, 'method' | 'headers' | 'body' | 'signal'> & { followRedirects: boolean },
) => Promise<OutboundResponse<Readable>>

const BODILESS_STATUSES = new Set([204, 205, 304])

/** `Readable.toWeb` can throw out of band when its reader cancels while a chunk is on its way. */
function toWebStream(body: Readable): ReadableStream<Uint8Array> {
  const chunks: AsyncIterator<Buffer> = body[Symbol.asyncIterator]()
  return new ReadableStream({
    async pull(controller) {
      const chunk = await chunks.next()
      if (chunk.done) controller.close()
      else controller.enqueue(chunk.value)
    },
    cancel: () => void body.destroy(),
  })
}

/** Answers stream. Request bodies are read whole, so that they can be repeated after a redirect. */
export const asFetch =
  (send: Send): typeof fetch =>
  async (input, init) => {
    // The signal bypasses `Request`, which forwards an abort only until it is garbage-collected.
    const signal = init?.signal ?? (input instanceof Request ? input.signal : undefined)
    const request = new Request(input, { ...init, signal: null })
    request.headers.delete('accept-encoding')
    const answer = await send(request.url, {
      method: request.method,
      headers: Object.fromEntries(request.headers),
      body: request.body ? new Uint8Array(await request.arrayBuffer()) : undefined,
      signal,
      followRedirects: request.redirect === 'follow',
    })

    const headers = new Headers()
    for (const [name, values] of Object.entries(answer.headers)) {
      for (const value of [values ?? []].flat()) headers.append(name, value)
    }
    const { status } = answer
    const body = BODILESS_STATUSES.has(status) ? null : toWebStream(answer.body)
    if (!body) answer.body.resume()
    const response = new Response(body, { status, statusText: STATUS_CODES[status], headers })
    return Object.defineProperty(response, 'url', { value: answer.url.href })
  }
