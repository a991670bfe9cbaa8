import type { OutboundClient } from '@/lib/core/outbound'
import type { Locale, Message } from '@/lib/shared/i18n'

export interface Attachment {
  url: string
  name: string
}

export interface OutgoingMessage {
  /** The delivery's id, the same on every attempt. */
  id: string
  bizMsgId: string
  roomId: string
  content: string
  format: 'text' | 'markdown'
  attachments: Attachment[]
  mentionAll: boolean
}

export interface Destination {
  url: string
  secret?: string
  groupId?: string
}

export interface Line {
  destination: Destination
  /** For the room's address, which an admin configured. */
  http: OutboundClient
  /** For attachment addresses, which a caller supplied. */
  downloader(url: string): OutboundClient
  locale: Locale
}

/** `retry`, `failed` and `blocked` all mean that the message certainly did not arrive. */
export interface Setback {
  status: 'retry' | 'failed' | 'blocked' | 'unknown'
  reason: Message
  retryAfterMs?: number
}
export type Outcome = { status: 'sent' } | Setback

/** One chat message, in the channel's own JSON. */
export type Part = Record<string, unknown>

export interface RateLimit {
  count: number
  windowMs: number
}

export interface Channel {
  rateLimits: RateLimit[]
  /** Shows nothing in the room, so it is safe to repeat, and gives the same number of parts every time. */
  prepare(message: OutgoingMessage, line: Line): Part[] | Promise<Part[] | Setback>
  send(part: Part, line: Line): Promise<Outcome>
}

export const perMinute = (count: number): RateLimit => ({ count, windowMs: 60_000 })
