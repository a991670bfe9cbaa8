import type { RateLimit } from './channel'

/** We note when a send starts, but the service counts when it arrives. */
const withMargin = (windowMs: number): number => windowMs + Math.min(2000, windowMs / 4)

/** The earliest time at which one more send stays within every limit. `sends` is oldest first. */
export const nextSendAt = (limits: RateLimit[], sends: number[]): number =>
  Math.max(0, ...limits.map(({ count, windowMs }) => (sends.at(-count) ?? 0) + withMargin(windowMs)))

export const withSend = (limits: RateLimit[], sends: number[], time: number): number[] =>
  [...sends, time].slice(-Math.max(1, ...limits.map(({ count }) => count)))
