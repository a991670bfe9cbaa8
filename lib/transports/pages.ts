import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import { packageRoot } from '@/lib/core/setting'

type PageHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>

/** Next starts with the first page that is asked for, so a process that only serves calls never pays for it. */
export function lazyPages(httpServer: Server, options: { dev: boolean; port: number }): PageHandler {
  let started: Promise<PageHandler> | undefined

  async function start(): Promise<PageHandler> {
    Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: options.dev ? 'development' : 'production' })
    const { default: next } = await import('next')
    const app = next({ ...options, dir: packageRoot, httpServer, quiet: !options.dev })
    await app.prepare()
    return app.getRequestHandler()
  }

  return async (request, response) => {
    started ??= start()
    await (await started)(request, response)
  }
}
