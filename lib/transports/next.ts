import { passedAddress } from '@/lib/core/http/address'
import { newId } from '@/lib/shared/ids'
import { handlerFor } from './http/router'
import { openGate } from './open-gate'

/** The route handler behind every API address in app/. `gatehouse serve` reaches the same handlers without Next. */
export async function handleRequest(request: Request): Promise<Response> {
  const { pathname: path, searchParams: query } = new URL(request.url)
  const handler = handlerFor(path)
  if (!handler) return new Response(null, { status: 404 })
  const address = passedAddress(request.headers)
  const reply = await handler({ gate: await openGate(), request, path, query, address, requestId: newId('req') })
  if (reply instanceof Response) return reply
  return new Response(reply.tail ? `${reply.body}${reply.tail}` : reply.body, reply)
}
