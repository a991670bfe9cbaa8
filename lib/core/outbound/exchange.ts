import type { IncomingHttpHeaders } from 'node:http'
import { pipeline, Readable, Transform } from 'node:stream'
import { createUnzip } from 'node:zlib'
import type { Dispatcher } from 'undici'
import { describeFailure, OutboundError } from './errors'

export interface OutboundResponse<Body> {
  status: number
  headers: IncomingHttpHeaders
  /** The address that answered, after any redirects. */
  url: URL
  body: Body
}

export interface Exchange {
  url: URL
  method: string
  headers: Record<string, string>
  body: string | Uint8Array | undefined
  maxBytes: number
  timeoutMs: number
  /** Redirects share the deadline of the first request. */
  startedAt: number
  signal: AbortSignal | undefined
}

/** We ask for no compression, but object stores serve a file in the encoding that it was uploaded with. */
function unzipped(source: Readable, { maxBytes, url }: Exchange): Readable {
  let size = 0
  const capped = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      size += chunk.length
      done(size > maxBytes ? new OutboundError('too_large', { host: url.host, bytes: maxBytes }) : null, chunk)
    },
  })
  const unzip = createUnzip().on('error', (error) => capped.destroy(describeFailure(error, url.host, true)))
  return pipeline(source, unzip, capped, () => {})
}

/** One request and its answer. The deadline and the size cap hold until the last byte of the body. */
export function exchange(
  dispatcher: Dispatcher,
  request: Exchange,
  approval?: Promise<unknown>,
): Promise<OutboundResponse<Readable>> {
  const { url, method, signal, maxBytes, timeoutMs } = request
  const { host } = url
  return new Promise((resolve, reject) => {
    let started: Dispatcher.DispatchController | undefined
    let stream: Readable | undefined
    let settled = false
    let size = 0

    function settle(): void {
      settled = true
      clearTimeout(timer)
      signal?.removeEventListener('abort', onAbort)
    }
    function stop(error: Error): void {
      if (settled) return
      settle()
      started?.abort(error)
      stream?.destroy(error)
      reject(error)
    }
    const onAbort = (): void => stop(signal?.reason)
    const onDeadline = (): void =>
      stop(new OutboundError(started ? 'timeout' : 'connect_timeout', { host, seconds: timeoutMs / 1000 }))
    const tooLarge = (): void => stop(new OutboundError('too_large', { host, bytes: maxBytes }))
    const timer = Number.isFinite(timeoutMs)
      ? setTimeout(onDeadline, Math.max(0, request.startedAt + timeoutMs - Date.now()))
      : undefined
    if (signal?.aborted) return onAbort()
    signal?.addEventListener('abort', onAbort)

    const handler: Dispatcher.DispatchHandler = {
      onRequestStart(controller) {
        started = controller
        // The caller has been told that nothing was sent, so a late connection must not send it.
        if (settled) controller.abort(new Error('Abandoned'))
      },
      onResponseStart(controller, status, headers) {
        if (status < 200) return
        if (method !== 'HEAD' && Number(headers['content-length']) > maxBytes) return tooLarge()
        stream = new Readable({
          highWaterMark: 64 * 1024,
          read: () => controller.resume(),
          destroy(error, done) {
            if (!settled) stop(error ?? new Error('Abandoned'))
            done(error)
          },
        })
        // The body may fail before its reader attaches; the reader then finds the error on the stream.
        stream.on('error', () => {})
        const compressed = method !== 'HEAD' && /^(gzip|deflate)$/i.test(String(headers['content-encoding']))
        if (compressed) for (const name of ['content-encoding', 'content-length']) delete headers[name]
        resolve({ status, headers, url, body: compressed ? unzipped(stream, request) : stream })
      },
      onResponseData(controller, chunk) {
        size += chunk.length
        if (size > maxBytes) tooLarge()
        else if (!stream?.push(chunk)) controller.pause()
      },
      onResponseEnd() {
        settle()
        stream?.push(null)
      },
      onResponseError: (_controller, error) => stop(describeFailure(error, host, started !== undefined)),
    }
    const { headers, body } = request
    const send = (): unknown =>
      dispatcher.dispatch({ origin: url.origin, path: url.pathname + url.search, method, headers, body }, handler)
    if (approval) approval.then(send, stop)
    else send()
  })
}
