import type { Route, RouteContext } from '@/lib/gate/feature'
import { presentable } from '@/lib/gate/refusal'
import { errorStatus } from '@/lib/shared/errors'
import { OAuthError } from './errors'

/** No cookie counts at these addresses, so any page may call them. */
const sharedHeaders = {
  'access-control-allow-origin': '*',
  'access-control-expose-headers': '*',
  'cache-control': 'no-store',
  pragma: 'no-cache',
}

const preflight = (method: string, { headers }: Request): Response =>
  new Response(null, {
    status: 204,
    headers: {
      ...sharedHeaders,
      'access-control-allow-methods': method,
      'access-control-allow-headers': headers.get('access-control-request-headers') ?? '',
      'access-control-max-age': '600',
    },
  })

function failure(error: unknown): Response {
  if (error instanceof OAuthError) {
    const headers = { ...sharedHeaders, ...error.headers }
    return Response.json({ error: error.code, error_description: error.message }, { status: error.status, headers })
  }
  const { code, message } = presentable(error)
  const body = {
    error: code === 'unavailable' ? 'temporarily_unavailable' : 'server_error',
    error_description: message,
  }
  return Response.json(body, { status: errorStatus[code], headers: sharedHeaders })
}

/** An address that clients call themselves: JSON out, OAuth's errors, and CORS for clients that run in a browser. */
export const jsonEndpoint = (
  method: 'GET' | 'POST',
  path: string,
  answer: (request: Request, context: RouteContext) => object | Promise<object>,
  status = 200,
): Route => ({
  methods: [method, 'OPTIONS'],
  path,
  async handle(request, context) {
    if (request.method === 'OPTIONS') return preflight(method, request)
    try {
      return Response.json(await answer(request, context), { status, headers: sharedHeaders })
    } catch (error) {
      return failure(error)
    }
  },
})
