import { z } from 'zod'
import type { Change } from '@/lib/gate/audit'
import { changeOf } from '@/lib/gate/change-topic'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { newId } from '@/lib/shared/ids'
import { idSchema } from '@/lib/shared/schema'
import { readCurrency } from './currencies'
import { RATES_TOPIC } from './find-rate'
import { checkRate, type RateRow, readRate } from './import-rates'
import { daySchema, formatPair, pairFields } from './schema'

const changeRates = changeOf(RATES_TOPIC)

const rateChange = (action: string, row: RateRow): Change => ({
  action,
  target: `${formatPair(row)} ${row.date}`,
  detail: { source: row.source, rate: row.rate },
})

/** Replaces the rate that the pair has on that day, if it has one. */
export const saveRate = defineOperation({
  name: 'rates.save',
  permission: ['trade'],
  effect: 'write',
  input: z.object({
    source: z.enum(['company', 'customs']),
    date: daySchema,
    base: z.string().max(40),
    quote: z.string().max(40).default('CNY'),
    unit: z.number().int().min(1).max(1_000_000).default(1),
    rate: z.string().trim().max(40),
  }),
  async run(ctx, { source, date, unit, ...typed }) {
    const key = {
      companyId: ctx.company.id,
      source,
      date,
      base: readCurrency(typed.base),
      quote: readCurrency(typed.quote),
    }
    const row = { ...key, unit, rate: readRate(typed.rate, { timeZone: ctx.company.timeZone }) }
    checkRate(row)
    const where = { companyId_source_base_quote_date: key }
    const { id } = await changeRates(ctx, rateChange('rates.save', row), (db) =>
      db.exchangeRate.upsert({ where, create: { id: newId('fx'), ...row }, update: { unit, rate: row.rate } }),
    )
    return { id }
  },
})

export const deleteRate = defineOperation({
  name: 'rates.delete',
  permission: ['trade'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    await changeRates<RateRow>(
      ctx,
      (row) => rateChange('rates.delete', row),
      async (db) => {
        const row = (await db.exchangeRate.findFirst({ where: { id } })) ?? notFound()
        await db.exchangeRate.deleteMany({ where: { id } })
        return row
      },
    )
  },
})

/** For an import that went to the wrong source or pair. */
export const deletePair = defineOperation({
  name: 'rates.deletePair',
  permission: ['trade'],
  effect: 'write',
  thread: 'worker',
  input: z.object(pairFields),
  run: (ctx, where) =>
    changeRates(
      ctx,
      { action: 'rates.deletePair', target: `${where.base}/${where.quote}`, detail: { source: where.source } },
      async (db) => ({
        deleted: (await db.exchangeRate.deleteMany({ where })).count || notFound(),
      }),
    ),
})

export const markHoliday = defineOperation({
  name: 'rates.markHoliday',
  permission: ['trade'],
  effect: 'write',
  input: z.object({ date: daySchema, holiday: z.boolean().default(true) }),
  run: (ctx, { date, holiday }) =>
    changeRates(ctx, { action: 'rates.markHoliday', target: date, detail: { holiday } }, async (db) => {
      await db.marketHoliday.deleteMany({ where: { date } })
      if (holiday) await db.marketHoliday.create({ data: { companyId: ctx.company.id, date } })
    }),
})
