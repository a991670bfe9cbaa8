import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import { requestAnswered } from '@/lib/core/channels'
import { publicUrl } from '@/lib/core/config'
import { addressFinder, passAddress } from '@/lib/core/http/address'
import { startJobs } from '@/lib/core/jobs'
import { log } from '@/lib/core/log'
import type { Gate } from '@/lib/gate/gate'
import { presentable } from '@/lib/gate/refusal'
import { warmUpThread } from '@/lib/gate/thread-pools'
import { newId } from '@/lib/shared/ids'
import type { Reply } from './http/exchange'
import { handlerFor, splitTarget } from './http/router'
import { lazyPages } from './pages'

export interface ServerOptions {
  readonly port: number
  readonly host: string
  readonly dev: boolean
}

export interface RunningServer {
  readonly port: number
  /** Stops taking requests, then waits for those in progress and for background work. */
  stop(): Promise<void>
}

function send(response: ServerResponse, { status, headers, body = '', tail }: Reply, requestId: string): void {
  headers['x-request-id'] = requestId
  headers['x-content-type-options'] = 'nosniff'
  if (status !== 204) headers['content-length'] = String(Buffer.byteLength(body) + (tail?.length ?? 0))
  response.writeHead(status, headers)
  if (tail) response.write(body)
  response.end(tail ?? body)
}

/** Next's router costs about a millisecond a request, so the API's handlers are mounted in front of it. */
export async function startServer(gate: Gate, options: ServerOptions): Promise<RunningServer> {
  const findAddress = addressFinder()
  const server = createServer({ keepAliveTimeout: 75_000 })
  await once(server.listen(options.port, options.host), 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error
    throw new Error(`Port ${options.port} is in use, perhaps by Gatehouse itself. Set PORT to another.`)
  })
  const { port } = server.address() as AddressInfo
  process.env.PORT = String(port)
  const logsRequests = log.isLevelEnabled('debug')
  const overTls = publicUrl().startsWith('https:')
  const servePage = lazyPages(server, { dev: options.dev, port })

  async function serve(request: Request, incoming: IncomingMessage, outgoing: ServerResponse): Promise<Response> {
    const { path, query } = splitTarget(incoming.url ?? '/')
    const address = findAddress(incoming)
    const handler = handlerFor(path)
    if (overTls) outgoing.setHeader('strict-transport-security', 'max-age=31536000')
    if (handler) {
      const requestId = newId('req')
      const reply = await handler({ gate, request, path, query, address, requestId })
      const { status } = reply
      requestAnswered.publish({ path, status })
      // Other paths can hold a secret, as a document's link does.
      if (logsRequests)
        log.debug(
          { requestId, method: incoming.method, path: /^\/(mcp|api)\b/.test(path) ? path : undefined, status, address },
          'Request',
        )
      if (reply instanceof Response) return reply
      send(outgoing, reply, requestId)
      // The rest of a refused body is discarded, or it would block the connection's next request.
      if (!incoming.complete) incoming.removeAllListeners('data').resume()
    } else {
      passAddress(incoming, address)
      if (incoming.headers.accept?.includes('text/html')) warmUpThread().catch(presentable)
      await servePage(incoming, outgoing)
    }
    return RESPONSE_ALREADY_SENT
  }

  const listener = getRequestListener(
    (request, { incoming, outgoing }) => serve(request, incoming as IncomingMessage, outgoing as ServerResponse),
    {
      // Next and the model clients share this process, and expect the standard Request and Response.
      overrideGlobalObjects: false,
      errorHandler(err) {
        const badRequest = (err as Error).name === 'RequestError'
        if (!badRequest) log.error({ err }, 'A request failed')
        return new Response(null, { status: badRequest ? 400 : 500 })
      },
    },
  )
  server.on('request', listener)

  gate.useWorkers = true
  const stopJobs = startJobs(
    gate.features.flatMap((feature) => feature.jobs ?? []),
    gate,
  )

  return {
    port,
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve))
      // A kept-alive connection would otherwise go on bringing requests.
      server.prependListener('request', (_, response) => response.setHeader('connection', 'close'))
      const sweeper = setInterval(() => server.closeIdleConnections(), 50)
      await Promise.all([closed, stopJobs()])
      clearInterval(sweeper)
      await gate.settled()
    },
  }
}
