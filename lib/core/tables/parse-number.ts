import Decimal from 'decimal.js'
import { fail } from '@/lib/shared/errors'
import { cellMessages } from '@/lib/shared/messages/tables'
import type { DecimalMark } from '@/lib/shared/tables'
import type { CellHints } from './cell-hints'
import { excerpt } from './text'

const LONGEST_NUMBER = 80
const SPELLINGS: Record<DecimalMark, RegExp> = {
  point: /^([+-]?)(\d*|[1-9]\d{0,2}(?:[, ']\d{3})+)(?:\.(\d*))?(e[+-]?\d{1,2})?$/i,
  comma: /^([+-]?)(\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(\d+))?(e[+-]?\d{1,2})?$/i,
}

const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replaceAll('’', "'")
    .replace(/^\((.+)\)$|^(.+)-$/, '-$1$2')

function readAs(mark: DecimalMark, text: string): string | undefined {
  const [, sign, whole, fraction, exponent = ''] = (text.length <= LONGEST_NUMBER && SPELLINGS[mark].exec(text)) || []
  if (!whole && !fraction) return undefined
  return new Decimal(`${sign}0${whole?.replace(/\D/g, '')}.${fraction ?? ''}0${exponent}`).toFixed()
}

/** The decimal mark that this number must be using, as 12,5 and 1,234.5 show and 1,234 does not. */
export function decimalMarkOf(text: string): DecimalMark | undefined {
  if (text.length > LONGEST_NUMBER) return undefined
  const number = tidy(text).replace(/^[^\d+.-]+|[^\d]+$/g, '')
  const fitsPoint = SPELLINGS.point.test(number)
  return fitsPoint === SPELLINGS.comma.test(number) ? undefined : fitsPoint ? 'point' : 'comma'
}

/** The number as an exact decimal string, without grouping, exponent or trailing zeros. */
export function parseDecimal(text: string, hints: CellHints, expectWhole = false): string {
  const number = tidy(text)
  const withPoint = readAs('point', number)
  const withComma = hints.numeric || !/[.,]/.test(number) ? undefined : readAs('comma', number)
  if (withPoint === undefined || withComma === undefined || withPoint === withComma) {
    return withPoint ?? withComma ?? fail('invalid_input', cellMessages.notANumber, { value: excerpt(text) })
  }
  const mark = hints.decimalMark?.()
  if (mark) return mark === 'point' ? withPoint : withComma
  // Where nothing speaks of decimal commas, 7.123 is what it looks like. 7,123 could be a thousand times off.
  if (number.includes('.') || (expectWhole && withComma.includes('.'))) return withPoint
  return fail('invalid_input', cellMessages.ambiguousNumber, { value: text, whole: withPoint, fraction: withComma })
}
