import { type CellHints, cell } from '@/lib/core/tables'
import { flatTable } from '@/lib/gate/flat-table'
import { defineImportKind, type RowTexts } from '@/lib/gate/import-kind'
import { fail } from '@/lib/shared/errors'
import { rateFields as f, ratesText as m } from '@/lib/shared/messages/rates'
import { shortSourceNames } from '@/lib/shared/messages/rates-console'
import type { Quote } from './conversion'
import { findCurrency, findPair, readCurrency } from './currencies'
import { firstOfMonth, withFirstDay } from './days'
import { convertRatesFile, DATE_HEADERS, RATE_HEADERS, RATE_STAND_INS } from './file-layouts'
import { pivotOf, RATES_TOPIC } from './find-rate'

export interface RateRow extends Quote {
  source: string
}

/** Above the Kuwaiti dinar, metals aside. Chinese banks quote for 100 units, often without saying so. */
const DEAREST_IN_YUAN = 50
/** A hundred of these cost less than that, so each has a limit of its own, far above its highest price. */
const DEAREST_OF_CHEAP: Record<string, number> = {
  JPY: 1,
  THB: 2,
  TWD: 2,
  PHP: 2,
  INR: 2,
  RUB: 2,
  KRW: 0.1,
  IDR: 0.01,
  VND: 0.01,
}

const { sample: _, ...importedSources } = shortSourceNames

const readSource = cell.choice({
  ecb: ['欧洲央行', 'European Central Bank'],
  cfets: ['中间价', '外汇交易中心', '中国外汇交易中心', '人民币中间价', 'PBOC'],
  company: ['企业', '公司', '自定', '企业汇率', 'own'],
  customs: ['海关', '海关汇率', '计征汇率'],
})

export function readRate(text: string, hints: CellHints): string {
  const rate = cell.decimal({ min: 0, max: 1e12 })(text, hints)
  return rate === '0' ? fail('invalid_input', m.notPositive) : rate
}

export function checkRate({ source, base, quote, date, unit, rate }: RateRow): void {
  const pivot = pivotOf(source)
  if (base === quote) fail('invalid_input', m.onePair)
  if (source !== 'company' && base !== pivot && quote !== pivot) fail('invalid_input', m.needsPivot, { source, pivot })
  if (quote === 'CNY' && !base.startsWith('X') && Number(rate) / unit > (DEAREST_OF_CHEAP[base] ?? DEAREST_IN_YUAN)) {
    fail('invalid_input', m.perHundred, { base, rate })
  }
  if (source === 'customs' && date !== firstOfMonth(date)) fail('invalid_input', m.customsDate)
}

/** One cell may hold the whole pair and its unit. A lone currency is priced in yuan, except by the ECB. */
function spreadPair(texts: RowTexts<RateRow>): RowTexts<RateRow> {
  if (!texts.base) return texts
  const source = texts.source ?? 'company'
  const isPerEuro = source !== '' && readSource(source) === 'ecb' && !texts.quote && findCurrency(texts.base)
  const pair = isPerEuro ? findPair(`EUR/${texts.base}`) : findPair(texts.base, texts.quote || 'CNY')
  const unit = pair && pair.unit > 1 ? String(pair.unit) : texts.unit || '1'
  return { ...texts, quote: texts.quote || 'CNY', ...pair, source, unit }
}

export const ratesImport = defineImportKind<RateRow>({
  name: RATES_TOPIC,
  title: m.kind,
  permission: 'trade',
  idPrefix: 'fx',
  key: ['source', 'base', 'quote', 'date'],
  columns: {
    source: {
      label: f.source,
      aliases: ['数据源', '汇率类型'],
      parse: readSource,
      option: true,
      choices: importedSources,
      required: true,
      example: 'company',
    },
    date: {
      label: f.date,
      aliases: DATE_HEADERS,
      parse: (text, hints) => cell.date()(withFirstDay(text), hints),
      required: true,
      example: '2027-01-04',
    },
    base: {
      label: f.base,
      aliases: [
        'pair',
        'currency pair',
        'from',
        'base currency',
        '货币对',
        '货币',
        '原币',
        '币别',
        '货币名称',
        '基准货币',
      ],
      parse: readCurrency,
      required: true,
      example: 'USD',
    },
    quote: {
      label: f.quote,
      aliases: ['to', 'quote currency', '目标币种', '本位币', '报价货币'],
      parse: readCurrency,
      default: 'CNY',
      example: 'CNY',
    },
    unit: {
      label: f.unit,
      aliases: ['units', 'per', '交易单位'],
      parse: cell.integer({ min: 1 }),
      default: 1,
      example: '1',
    },
    rate: {
      label: f.rate,
      aliases: RATE_HEADERS,
      standIns: RATE_STAND_INS,
      parse: readRate,
      required: true,
      example: '7.1',
    },
  },
  convert: convertRatesFile,
  begin: () => ({ adjust: spreadPair, check: checkRate }),
  table: flatTable<RateRow>({
    model: 'exchangeRate',
    lookup: ['source', 'base', 'quote', 'date'],
    where: { source: { not: 'sample' } },
  }),
})
