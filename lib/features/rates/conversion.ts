import { Decimal } from 'decimal.js'
import type { Pair } from './schema'

const Exact = Decimal.clone({ precision: 50, rounding: Decimal.ROUND_HALF_UP })
const SIGNIFICANT_DIGITS = 10

/** A rate as its source published it. */
export interface Quote extends Pair {
  date: string
  rate: string
}

/** One source's latest quote between two currencies, whichever way round, on or before a day. */
export type LatestQuote = (one: string, other: string, day: string) => Promise<Quote | undefined>

interface Route {
  from: string
  to: string
  pivot: string
  day: string
}

/** The quotes that lead from one currency to another: a direct one, or a later pair of one day through the pivot. */
export async function findLegs(latest: LatestQuote, route: Route): Promise<Quote[] | undefined> {
  const { from, to, pivot, day } = route
  const direct = await latest(from, to, day)
  const crossed = from === pivot || to === pivot || direct?.date === day ? undefined : await cross(latest, route)
  return direct && direct.date >= (crossed?.[0]?.date ?? '') ? [direct] : crossed
}

async function cross(latest: LatestQuote, { from, to, pivot, day }: Route): Promise<Quote[] | undefined> {
  for (let limit = day; ;) {
    const first = await latest(from, pivot, limit)
    const second = first && (await latest(pivot, to, first.date))
    if (!first || !second) return undefined
    if (first.date === second.date) return [first, second]
    limit = second.date
  }
}

/** Divides once, at the end, so that the amount does not inherit the rounding of the rate that is shown. */
export function convert(legs: readonly Quote[], from: string, amount: string): { rate: string; converted: string } {
  let [above, below, holding] = [new Exact(1), new Exact(1), from]
  for (const { base, quote, unit, rate } of legs) {
    const forward = base === holding
    above = above.times(forward ? rate : unit)
    below = below.times(forward ? unit : rate)
    holding = forward ? quote : base
  }
  return { rate: rounded(above.div(below)), converted: rounded(above.times(amount).div(below)) }
}

/** Ten significant digits, but never fewer than four decimals, so that large sums keep their cents. */
const rounded = (value: Decimal): string =>
  value.toDecimalPlaces(Math.max(4, SIGNIFICANT_DIGITS - 1 - value.e)).toFixed()
