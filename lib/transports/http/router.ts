import { matchPath } from '@/lib/core/http/path'
import type { Feature, Route } from '@/lib/gate/feature'
import { features } from '@/lib/registry'
import { fail } from '@/lib/shared/errors'
import { gateMessages as m } from '@/lib/shared/messages/gate'
import { handleMcp } from '@/lib/transports/mcp/http'
import { handleConsole } from '@/lib/transports/rest/console'
import { handleOpenApi } from '@/lib/transports/rest/open-api'
import type { Exchange, Reply } from './exchange'
import { refusalReply } from './refusal'

export type Handler = (exchange: Exchange) => Promise<Reply | Response>

const routes = features.flatMap((feature: Feature) => feature.routes ?? [])

async function handleRoute(exchange: Exchange, candidates: readonly Route[]): Promise<Reply | Response> {
  const { gate, request, path, address } = exchange
  try {
    const methods = candidates.flatMap((route) => route.methods).join(', ')
    const route = candidates.find((one) => one.methods.includes(request.method))
    if (!route) fail('method_not_allowed', m.methodNotAllowed, { methods })
    return await route.handle(request, { gate, address, params: matchPath(route.path, path) ?? {} })
  } catch (error) {
    return refusalReply(exchange, error)
  }
}

/** Everything but pages and next-auth, which are Next's. */
export function handlerFor(path: string): Handler | undefined {
  if (path === '/mcp' || path.startsWith('/mcp/')) return handleMcp
  if (path.startsWith('/api/v1/')) return handleOpenApi
  if (path.startsWith('/api/console/')) return handleConsole
  const candidates = routes.filter((route) => matchPath(route.path, path))
  return candidates.length > 0 ? (exchange) => handleRoute(exchange, candidates) : undefined
}

export function splitTarget(target: string): { path: string; query: URLSearchParams } {
  const mark = target.indexOf('?')
  if (mark < 0) return { path: target, query: new URLSearchParams() }
  return { path: target.slice(0, mark), query: new URLSearchParams(target.slice(mark)) }
}
