import { fail } from '@/lib/shared/errors'
import { ratesText } from '@/lib/shared/messages/rates'
import type { Pair } from './schema'

/** What people say, beside the official names that the runtime knows. */
const EVERYDAY_NAMES = {
  USD: '美金 美刀 dollar us$ $ americandollar',
  CNY: 'rmb renminbi yuan 元 人民币元',
  CNH: '离岸人民币 offshoreyuan',
  EUR: '€',
  GBP: '£ pound sterling poundsterling 英磅',
  JPY: '日币 日圆 円 yen',
  HKD: '港币 港纸 hk$',
  MOP: '澳门元 葡币 pataca',
  TWD: '台币 taiwandollar',
  KRW: '韩币 韩圆 won koreanwon ₩',
  AUD: '澳元 澳币',
  NZD: '纽元 纽币',
  CAD: '加元 加币',
  SGD: '新元 新币 坡币 新加坡币',
  CHF: '瑞郎',
  RUB: '卢布 ruble rouble',
  MYR: '马币 林吉特 令吉 马来西亚林吉特 ringgit',
  THB: '泰币 baht',
  VND: 'dong',
  IDR: '印尼盾 印尼卢比 rupiah',
  ZAR: '兰特 rand',
  AED: 'uaedirham',
  PLN: 'zloty',
}

const keyOf = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s.]/g, '')
    .replace(/(?<=[a-z]{3})s$/, '')

const officialNames = ['en', 'zh-CN', 'zh-TW'].map((locale) => new Intl.DisplayNames(locale, { type: 'currency' }))
const codesByName = new Map([
  ...Intl.supportedValuesOf('currency').flatMap((code) =>
    officialNames.map((names) => [keyOf(names.of(code) ?? code), code] as const),
  ),
  ...Object.entries(EVERYDAY_NAMES).flatMap(([code, names]) =>
    names.split(' ').map((name) => [keyOf(name), code] as const),
  ),
])

/** Withdrawn codes count too, since the ECB's history has them. */
export function findCurrency(text: string): string | undefined {
  const key = keyOf(text)
  const code = key.toUpperCase()
  // Banks write both, as in 美元(USD) and USD 美元.
  const both = /^([a-z]{3})\W*(\p{Script=Han}+)\W*$|^(\p{Script=Han}+)\W*([a-z]{3})\W*$/u.exec(key)
  if (both) return findCurrency(both[1] ?? both[4] ?? '')
  return codesByName.get(key) ?? (/^[A-Z]{3}$/.test(code) && officialNames[0]?.of(code) !== code ? code : undefined)
}

/** The ISO code for a code or a name. A name that fits several currencies, such as "peso", is refused with them. */
export function readCurrency(text: string): string {
  const code = findCurrency(text)
  if (code) return code
  const key = keyOf(text)
  const near =
    key === '¥' ? ['CNY', 'JPY'] : [...codesByName].flatMap(([name, code]) => (name.endsWith(key) ? code : []))
  const codes = [...new Set(near)]
  if (!key || codes.length === 0) fail('invalid_input', ratesText.unknownCurrency, { text })
  return codes.length === 1 && key.length > 1
    ? (codes[0] as string)
    : fail('invalid_input', ratesText.ambiguousCurrency, { text, codes: codes.slice(0, 12).join(', ') })
}

/** Reads USD/CNY, USDCNY, 100JPY/CNY, 美元/人民币 and 100日元兑人民币. A lone currency is quoted in `loneQuote`. */
export function findPair(text: string, loneQuote?: string): Pair | undefined {
  const [, unit = '1', rest = ''] = /^(10{0,6})?\s*(.*)$/s.exec(text.normalize('NFKC').trim()) ?? []
  const sides =
    /^[a-z]{6}$/i.test(rest) && !findCurrency(rest) ? [rest.slice(0, 3), rest.slice(3)] : rest.split(/[/_:兑对-]/)
  const [base, quote] = [sides[0], sides[1] ?? loneQuote].map((side) => side && findCurrency(side))
  return base && quote && base !== quote && sides.length <= 2 ? { base, quote, unit: Number(unit) } : undefined
}
