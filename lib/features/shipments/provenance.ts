import { z } from 'zod'
import type { Context } from '@/lib/gate/context'
import { shipmentText as m } from '@/lib/shared/messages/shipments'

/** A stored row has these. One from a connector has neither, or only the id of the stored row that it replaces. */
export interface Origin {
  id?: string
  updatedAt?: Date | string
}

const clocks = new Map<string, Intl.DateTimeFormat>()

/** As 2027-01-31 14:05 GMT+8: a model cannot know the company's zone. */
export function localTime({ company: { timeZone } }: Context, time: Date | string | number): string {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('sv-SE', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: '2-digit',
      minute: '2-digit',
      timeZoneName: 'shortOffset',
    })
  clocks.set(timeZone, clock)
  return clock.format(new Date(time))
}

export const provenanceFields = { sample: z.boolean(), notices: z.array(z.string()) }

/** Where these rows came from, and how old the oldest is. */
export function provenance(ctx: Context, rows: readonly Origin[], sample: boolean): string[] {
  if (sample) return [ctx.t(m.sample)]
  const changes = rows.flatMap(({ updatedAt }) => (updatedAt ? new Date(updatedAt).getTime() : []))
  return [
    ...(changes.length < rows.length ? [ctx.t(m.live, { time: localTime(ctx, Date.now()) })] : []),
    ...(changes.length > 0 ? [ctx.t(m.imported, { time: localTime(ctx, Math.min(...changes)) })] : []),
  ]
}
