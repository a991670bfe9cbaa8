import { channel } from 'node:diagnostics_channel'

/** For metrics, which subscribe only where they are turned on. */
export const callEnded = channel('gatehouse:call')
export const requestAnswered = channel('gatehouse:request')

export interface EndedCall {
  readonly tool: string
  readonly source: string
  readonly status: string
  readonly durationMs: number | null
}

export interface AnsweredRequest {
  readonly path: string
  readonly status: number
}
