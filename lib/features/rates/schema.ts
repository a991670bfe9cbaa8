import { z } from 'zod'

/** The sources that refresh on a schedule. */
export const feedSources = ['ecb', 'cfets'] as const
export type FeedSource = (typeof feedSources)[number]

export const rateSources = [...feedSources, 'company', 'customs', 'sample'] as const
export type RateSource = (typeof rateSources)[number]

export const rateKinds = ['market', 'customs', 'company'] as const
export type RateKind = (typeof rateKinds)[number]

/** A rate over this many days old is called out of date. */
export const STALE_DAYS = 7

export const daySchema = z.iso.date()

export const pairFields = { source: z.enum(rateSources), base: z.string().length(3), quote: z.string().length(3) }

export interface Pair {
  base: string
  quote: string
  /** How many of the base the rate buys: 100 in 100JPY/CNY. */
  unit: number
}

export const formatPair = ({ base, quote, unit }: Pair): string => `${unit === 1 ? '' : unit}${base}/${quote}`
