import { dayIn } from '@/lib/core/clock'
import { publicUrl } from '@/lib/core/config'
import { companyDb, sql } from '@/lib/core/db'
import { revisionCache } from '@/lib/core/revisions'
import type { Context } from '@/lib/gate/context'
import { fail } from '@/lib/shared/errors'
import { ratesText as m } from '@/lib/shared/messages/rates'
import { findLegs, type LatestQuote, type Quote } from './conversion'
import { customsFixingDay, firstOfMonth } from './days'
import { type RateKind, type RateSource, rateSources } from './schema'

export const RATES_TOPIC = 'rates'

export const pivotOf = (source: string): string => (source === 'ecb' ? 'EUR' : 'CNY')

export interface RateQuestion {
  from: string
  to: string
  day: string
  kind: RateKind
}

/** Every leg is of one source and one day. */
export interface FoundRate {
  source: RateSource
  date: string
  legs: Quote[]
}

/** The sources that have any rate. The sample counts only while it is alone. */
export const loadRateBook = revisionCache('rate-book', RATES_TOPIC, async (companyId) => {
  const db = companyDb(companyId)
  const firsts = await Promise.all(rateSources.map((source) => db.exchangeRate.findFirst({ where: { source } })))
  const present = rateSources.filter((_, at) => firsts[at])
  return {
    sources: present.length > 1 ? present.filter((source) => source !== 'sample') : present,
    holidays: new Set((await db.marketHoliday.findMany()).map(({ date }) => date)),
  }
})

const LATEST = `SELECT "base", "quote", "unit", "rate", "date" FROM "ExchangeRate"
  WHERE "companyId" = ? AND "source" = ? AND "base" = ? AND "quote" = ? AND "date" <= ? ORDER BY "date" DESC LIMIT 1`
const EITHER_WAY = `SELECT * FROM (${LATEST}) AS "forward" UNION ALL SELECT * FROM (${LATEST}) AS "backward"`

const latestIn =
  (companyId: string, source: RateSource): LatestQuote =>
  async (one, other, day) => {
    // Only a company quotes pairs without the pivot, which saves the others a query.
    if (source !== 'company' && ![one, other].includes(pivotOf(source))) return undefined
    const quotes = await sql.all<Quote>(EITHER_WAY, [
      companyId,
      source,
      one,
      other,
      day,
      companyId,
      source,
      other,
      one,
      day,
    ])
    return quotes.sort((a, b) => b.date.localeCompare(a.date) || (a.base === one ? -1 : 1))[0]
  }

export async function findRate(ctx: Context, { from, to, day, kind }: RateQuestion): Promise<FoundRate> {
  const { sources, holidays } = await loadRateBook(ctx)
  const latest = async (source: RateSource, limit = day): Promise<FoundRate | undefined> => {
    if (!sources.includes(source)) return undefined
    const legs = await findLegs(latestIn(ctx.company.id, source), { from, to, pivot: pivotOf(source), day: limit })
    return legs?.[0] && { source, legs, date: legs[0].date }
  }
  const sample = await latest('sample')
  if (sample) return sample

  const missing = { from, to, date: day, url: `${publicUrl()}/rates` }
  if (kind === 'company') return (await latest('company')) ?? fail('not_configured', m.noCompanyRate, missing)
  if (kind === 'market') {
    const isYuanPair = from === 'CNY' || to === 'CNY'
    const cfets = isYuanPair ? await latest('cfets') : undefined
    const ecb = cfets?.date === day ? undefined : await latest('ecb')
    const best = cfets && cfets.date >= (ecb?.date ?? '') ? cfets : ecb
    if (best) return best
    const cause = (await latest('company')) ? m.onlyCompanyRate : m.noMarketRate
    return fail('not_configured', cause, { ...missing, needs: isYuanPair ? 'CFETS / ECB' : 'ECB' })
  }

  // No other day and no other source may stand in: a declaration at the wrong rate pays the wrong duty.
  const fixing = customsFixingDay(day, holidays)
  for (const [source, date] of [
    ['customs', firstOfMonth(day)],
    ['cfets', fixing],
  ] as const) {
    const found = await latest(source, date)
    if (found?.date === date) return found
  }
  const cause = fixing > dayIn('Asia/Shanghai') ? m.customsNotFixed : m.noCustomsRate
  return fail('not_configured', cause, { ...missing, month: day.slice(0, 7), date: fixing })
}
