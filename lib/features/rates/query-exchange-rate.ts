import { Decimal } from 'decimal.js'
import { z } from 'zod'
import { dayIn } from '@/lib/core/clock'
import { cell } from '@/lib/core/tables'
import { defineTool } from '@/lib/gate/tool'
import { fail } from '@/lib/shared/errors'
import type { Translate } from '@/lib/shared/i18n'
import { ratesText as m, rateSourceNames } from '@/lib/shared/messages/rates'
import { described } from '@/lib/shared/schema'
import { convert } from './conversion'
import { readCurrency } from './currencies'
import { daysBetween, withFirstDay } from './days'
import { type FoundRate, findRate, type RateQuestion } from './find-rate'
import { formatPair, rateKinds, rateSources, STALE_DAYS } from './schema'

const currencySchema = z.string().trim().min(1).max(40)

function readDay(text: string, timeZone: string): string {
  try {
    return cell.date()(withFirstDay(text), { timeZone })
  } catch {
    return fail('invalid_input', m.badDate, { text })
  }
}

/** What the reader must know before the figure, and what can follow it. */
function noticesFor({ day, kind }: RateQuestion, { source, date }: FoundRate, t: Translate): [string[], string[]] {
  if (source === 'sample') return [[t(m.sample)], []]
  if (kind === 'customs') return [[], source === 'cfets' ? [t(m.customsMonth, { month: day.slice(0, 7), date })] : []]
  const values = { asked: day, date, days: daysBetween(date, day) }
  if (values.days > STALE_DAYS) return [[t(m.stale, values)], []]
  return [[], values.days > 0 ? [t(m.earlier, values)] : []]
}

export const queryExchangeRate = defineTool({
  name: 'query_exchange_rate',
  title: m.toolTitle,
  description: m.toolDescription,
  capability: 'skills',
  onByDefault: true,
  skill: { points: 0 },
  effect: 'read',
  input: z.object({
    currency: described(currencySchema, m.currencyParameter),
    to: described(currencySchema.default('CNY'), m.toParameter),
    amount: described(z.number().min(0).max(1e15).default(1), m.amountParameter),
    date: described(z.string().trim().max(40).optional(), m.dateParameter),
    kind: described(z.enum(rateKinds).default('market'), m.kindParameter),
  }),
  output: z.object({
    notices: z.array(z.string()),
    currency: z.string(),
    to: z.string(),
    amount: z.string(),
    rate: z.string(),
    converted: z.string(),
    kind: z.enum(rateKinds),
    date: z.string(),
    requested_date: z.string(),
    source: z.enum(rateSources),
    published: z.array(z.string()),
    sample: z.boolean(),
  }),
  async run(ctx, input) {
    const { timeZone } = ctx.company
    const [from, to] = [readCurrency(input.currency), readCurrency(input.to)]
    if (from === to) fail('invalid_input', m.sameCurrency, { code: from })
    const question = { from, to, kind: input.kind, day: input.date ? readDay(input.date, timeZone) : dayIn(timeZone) }
    const found = await findRate(ctx, question)

    const { source, date, legs } = found
    const amount = new Decimal(input.amount).toFixed()
    const figures = { amount, ...convert(legs, from, amount) }
    const published = legs.map((leg) => `${formatPair(leg)} ${leg.rate}`)
    const [before, after] = noticesFor(question, found, ctx.t)
    const origin = { source: ctx.t(rateSourceNames[source]), date, published: published.join(', ') }
    return {
      text: [...before, ctx.t(m.answer, { from, to, ...figures, ...origin }), ...after].join('\n'),
      data: {
        notices: [...before, ...after],
        currency: from,
        to,
        ...figures,
        kind: input.kind,
        date,
        requested_date: question.day,
        source,
        published,
        sample: source === 'sample',
      },
    }
  },
})
