import { Decimal } from 'decimal.js'
import { type CellHints, cell } from '@/lib/core/tables'
import { fail } from '@/lib/shared/errors'
import { tariffText } from '@/lib/shared/messages/tariff'

/** The highest rate in China's tariff is 270%, so no fraction is above this. */
const LARGEST_FRACTION = 3

/** What a script writes for a missing or broken figure. The number reader refuses it; as words it would pass for a duty. */
const BROKEN_FIGURE = /^[+-]?(?:nan|inf(?:inity)?)\s*%?$/i

const readNumber = cell.decimal()
const readWords = cell.text({ max: 500 })

const bareNumber = (text: string): number =>
  /^[\d.,]+(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : Number.NaN
const isPercentage = (text: string): boolean => bareNumber(text) > LARGEST_FRACTION
const isBelowOne = (text: string): boolean => bareNumber(text) > 0 && bareNumber(text) < 1
/** Rates have one decimal at most, so 0.13 is 13% wherever it stands. */
const isSurelyFraction = (text: string): boolean => isBelowOne(text) && /\.\d+[1-9]/.test(String(bareNumber(text)))

/** Whether a number without a percent sign is a fraction. The rest of its column settles 0.5 and 2. */
function isFraction(number: string, { header = '', some = () => false }: CellHints): boolean {
  if (number === '0' || isPercentage(number)) return false
  if (isSurelyFraction(number)) return true
  if (/[%％]/.test(header) && (some(isPercentage) || !some(isSurelyFraction))) return false
  if (!some(isPercentage)) return isBelowOne(number) || some(isBelowOne)
  if (!isBelowOne(number)) return false
  return fail('invalid_input', tariffText.ambiguousRate, { value: number, scaled: Decimal.mul(number, 100).toFixed() })
}

/** 0.13, 13 and "13%" all give "13%". A duty in words, such as 0.8元/千克, is kept as it is. */
export function readDutyRate(text: string, hints: CellHints): string {
  const [, digits, percent] = /^(\d*[.,]?\d+(?:e[+-]?\d\d?)?)\s*(%?)$/i.exec(text.normalize('NFKC')) ?? []
  if (!digits) return BROKEN_FIGURE.test(text) ? readNumber(text, hints) : readWords(text)
  const number = readNumber(digits.replace(',', '.'), { ...hints, numeric: true })
  return `${!percent && isFraction(number, hints) ? Decimal.mul(number, 100).toFixed() : number}%`
}
