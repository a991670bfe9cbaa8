import { fail } from '@/lib/shared/errors'
import { tariffText } from '@/lib/shared/messages/tariff'

const CODE_LENGTHS = new Set([2, 4, 6, 8, 10, 13])
const LABEL = /^(?:hs|hts|商品|海关|税则)?[\s-]*(?:code|编码|号列|税号)?[\s:#]*/i
const PUNCTUATION = /[\s\p{P}\p{Cf}−]/gu

const digitsOf = (text: string): string | undefined => /^\d+$/.exec(text.replace(PUNCTUATION, ''))?.[0]

/** The digits of a query that is a code or a prefix, in any punctuation. Undefined when it names goods. */
export const codeInQuery = (query: string): string | undefined =>
  digitsOf(query.normalize('NFKC').trim().replace(LABEL, ''))

/** A code from a file, with what a spreadsheet did to it undone where only one reading is possible. */
export function readCode(cell: string): string {
  const text = cell.normalize('NFKC').trim()
  if (/^\d(?:[.,]\d+)?e\+?\d+$/i.test(text)) fail('invalid_input', tariffText.codeLostDigits, { code: cell })

  // Read as a decimal number, 8471.30 and 8471.3000 both become 8471.3. 84713090.1 can only have been …90.10.
  const [, whole = '', fraction = ''] = /^(\d+)[.,](\d+)$/.exec(text) ?? []
  const lostLastZero = fraction.length % 2 === 1 && whole.length + fraction.length < 12
  if (lostLastZero && whole.length < 7) fail('invalid_input', tariffText.codeLostDigits, { code: cell })

  const digits = digitsOf(lostLastZero ? `${text}0` : text) ?? ''
  const code = CODE_LENGTHS.has(digits.length) || digits.startsWith('0') ? digits : `0${digits}`
  if (!CODE_LENGTHS.has(code.length) || code.startsWith('00')) fail('invalid_input', tariffText.badCode, { code: cell })
  return code
}
