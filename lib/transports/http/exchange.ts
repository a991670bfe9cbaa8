import { callTimeoutSeconds } from '@/lib/core/config'
import type { CallOptions } from '@/lib/gate/call-tool'
import type { Gate } from '@/lib/gate/gate'

/** One HTTP request, with what every handler needs of it. */
export interface Exchange {
  readonly gate: Gate
  readonly request: Request
  readonly path: string
  readonly query: URLSearchParams
  readonly address: string | undefined
  readonly requestId: string
}

/** A whole answer. Building a `Response` costs about as much as the gate does, so the server writes these directly. */
export interface Reply {
  readonly status: number
  readonly headers: Record<string, string>
  readonly body?: string
  /** Follows the body: bytes that many replies share, and that are too large to copy for each. */
  readonly tail?: Buffer<ArrayBuffer>
}

export const jsonText = (status: number, body: string, headers?: Record<string, string>): Reply => ({
  status,
  headers: { 'content-type': 'application/json', 'cache-control': 'no-store', ...headers },
  body,
})

export const json = (status: number, value: unknown, headers?: Record<string, string>): Reply =>
  jsonText(status, JSON.stringify(value), headers)

export const callOptions = ({ requestId, request }: Exchange): CallOptions => ({
  requestId,
  isAbandoned: () => request.signal.aborted,
  deadline: Date.now() + callTimeoutSeconds() * 1000,
})
