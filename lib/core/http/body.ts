import { fail } from '@/lib/shared/errors'
import { gateMessages as m } from '@/lib/shared/messages/gate'
import { MEGABYTE } from '@/lib/shared/tables'

export { MEGABYTE }
export const MAX_DEPTH = 64

/** Refuses a body over the limit without reading on, whether or not its length was declared. */
export async function readText(request: Request, maxBytes: number): Promise<string> {
  const refuse = (): never => fail('payload_too_large', m.bodyTooLarge, { megabytes: maxBytes / MEGABYTE })
  const declared = request.headers.get('content-length')
  // Node reads no more than the declared length.
  if (declared !== null) return Number(declared) > maxBytes ? refuse() : request.text()
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length
    if (size > maxBytes) refuse()
    chunks.push(chunk)
  }
  return new TextDecoder().decode(Buffer.concat(chunks))
}

export function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth === 0 || Object.values(value).some((item) => isDeeperThan(item, depth - 1))
}

/** An empty text is an empty object. */
export function parseJson(text: string): unknown {
  let value: unknown
  try {
    value = JSON.parse(text || '{}')
  } catch {
    fail('invalid_input', m.notJson)
  }
  return isDeeperThan(value, MAX_DEPTH) ? fail('invalid_input', m.tooDeep, { depth: MAX_DEPTH }) : value
}
