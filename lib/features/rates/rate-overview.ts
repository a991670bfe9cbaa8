import { z } from 'zod'
import { dayIn } from '@/lib/core/clock'
import { sql } from '@/lib/core/db'
import { defineOperation } from '@/lib/gate/operation'
import type { Message } from '@/lib/shared/i18n'
import { pageFields, pageWindow } from '@/lib/shared/schema'
import type { Quote } from './conversion'
import { addDays, customsFixingDay, daysBetween } from './days'
import { loadRateBook } from './find-rate'
import { feedSources, pairFields, type RateSource } from './schema'

const CHART_POINTS = 400

type LatestRate = Quote & { source: RateSource }

/** Steps down the index from one pair's latest rate to the next pair's, where grouping would read every day of each. */
async function latestRates(companyId: string): Promise<LatestRate[]> {
  const rates: LatestRate[] = []
  for (;;) {
    const { source = 'z', base = '', quote = '' } = rates.at(-1) ?? {}
    const [next] = await sql.all<LatestRate>(
      `SELECT "source", "base", "quote", "unit", "rate", "date" FROM "ExchangeRate"
       WHERE "companyId" = ? AND ("source", "base", "quote", "date") < (?, ?, ?, '')
       ORDER BY "source" DESC, "base" DESC, "quote" DESC, "date" DESC LIMIT 1`,
      [companyId, source, base, quote],
    )
    if (!next) return rates.reverse().sort((a, b) => b.date.localeCompare(a.date))
    rates.push(next)
  }
}

/** Each pair's latest rate, with its age, and the state of the feeds. */
export const getRateOverview = defineOperation({
  name: 'rates.overview',
  permission: ['trade'],
  effect: 'read',
  thread: 'worker',
  input: z.object({}),
  async run(ctx) {
    const { sources, holidays } = await loadRateBook(ctx)
    const today = dayIn(ctx.company.timeZone)
    const latest = await latestRates(ctx.company.id)
    const stored = await ctx.db.rateFeed.findMany()
    const feeds = feedSources.map((source) => {
      const { enabled = false, checkedAt, succeededAt, failure } = stored.find((feed) => feed.source === source) ?? {}
      const isRunning = !checkedAt || (!failure && (succeededAt ?? 0) < checkedAt && Date.now() - +checkedAt < 60_000)
      return {
        source,
        enabled,
        checkedAt,
        pending: enabled && isRunning,
        failure: failure ? ctx.t(failure as Message) : null,
      }
    })
    return {
      pairs: latest
        .filter(({ source }) => sources.includes(source))
        .map((pair) => ({ ...pair, age: daysBetween(pair.date, today) })),
      feeds,
      today,
      holidays: [...holidays].sort().reverse(),
      customsFixing: customsFixingDay(today, holidays),
    }
  },
})

/** One pair's rates up to its latest, in the latest's unit. A long history is thinned to what a chart can show. */
export const getRateHistory = defineOperation({
  name: 'rates.history',
  permission: ['trade'],
  effect: 'read',
  thread: 'worker',
  input: z.object({ ...pairFields, days: z.number().int().min(1).max(36_600), ...pageFields }),
  async run(ctx, { source, base, quote, days, ...paging }) {
    const all = await ctx.db.exchangeRate.findMany({
      where: { source, base, quote },
      select: { id: true, date: true, unit: true, rate: true },
      orderBy: { date: 'desc' },
    })
    const [newest] = all
    const recent = newest ? all.filter(({ date }) => date > addDays(newest.date, -days)) : []
    const step = Math.ceil(recent.length / CHART_POINTS)
    const points = recent
      .filter((_, at) => at % step === 0)
      .map(({ date, unit, rate }) => ({ date, rate: (Number(rate) / unit) * (newest?.unit ?? 1) }))
    const { skip, take } = pageWindow(paging)
    return { points: points.reverse(), items: all.slice(skip, skip + take), total: all.length }
  },
})
