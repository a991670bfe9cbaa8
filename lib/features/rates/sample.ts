import { dayIn } from '@/lib/core/clock'
import { raiseRevision } from '@/lib/core/revisions'
import type { SampleData } from '@/lib/gate/feature'
import { newId } from '@/lib/shared/ids'
import { addDays } from './days'
import { RATES_TOPIC } from './find-rate'

const DAYS = 30
const where = { source: 'sample' }

/** Round figures under a source of their own, so that none can pass for a published rate. */
const pairs = [
  ['USD', 'CNY', 1, 7],
  ['EUR', 'CNY', 1, 8],
  ['GBP', 'CNY', 1, 9],
  ['HKD', 'CNY', 1, 0.9],
  ['JPY', 'CNY', 100, 4.5],
  ['CNY', 'KRW', 1, 200],
] as const

export const sampleRates: SampleData = {
  isPresent: async (ctx) => (await ctx.db.exchangeRate.findFirst({ where })) !== null,
  add: (ctx) =>
    ctx.transaction(async (db) => {
      const companyId = ctx.company.id
      const today = dayIn(ctx.company.timeZone)
      await raiseRevision(db, companyId, RATES_TOPIC)
      await db.exchangeRate.deleteMany({ where })
      const data = pairs.flatMap(([base, quote, unit, level]) =>
        Array.from({ length: DAYS }, (_, ago) => ({
          ...where,
          id: newId('fx'),
          companyId,
          base,
          quote,
          unit,
          date: addDays(today, -ago),
          rate: (level * (1 + Math.sin(ago / 3) / 200)).toFixed(4),
        })),
      )
      await db.exchangeRate.createMany({ data })
    }),
  remove: (ctx) =>
    ctx.transaction(async (db) => {
      await raiseRevision(db, ctx.company.id, RATES_TOPIC)
      await db.exchangeRate.deleteMany({ where })
    }),
}
