import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'

export interface Loopback {
  server: Server
  port: number
  /** `127.0.0.1:port`, as an allow list takes it. */
  host: string
  url: string
  close(): Promise<void>
}

/** An HTTP server on a free loopback port. The handler gets the request's body already read. */
export async function startLoopback(
  handle: (request: IncomingMessage, response: ServerResponse, body: Buffer) => unknown,
): Promise<Loopback> {
  const server = createServer((request, response) => {
    buffer(request).then(
      (body) => handle(request, response, body),
      () => response.destroy(),
    )
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  return {
    server,
    port,
    host: `127.0.0.1:${port}`,
    url: `http://127.0.0.1:${port}`,
    async close() {
      server.close()
      server.closeAllConnections()
    },
  }
}
