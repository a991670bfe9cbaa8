import { fail } from '@/lib/shared/errors'
import { shipmentText } from '@/lib/shared/messages/shipments'

/** What a bill, order or container number is matched by: its width, case, spaces and hyphens do not count. */
export const numberKey = (text: string): string =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}−]/gu, '')

export const isWellFormedNumber = (key: string): boolean => /^[\p{L}\p{N}][\p{L}\p{N}_./#+()&:]{0,63}$/u.test(key)

/** ISO 6346 counts letters from A = 10 and skips the multiples of 11. */
function characterValue(character: string): number {
  const value = Number.parseInt(character, 36)
  return value < 10 ? value : value + Math.floor((value - 1) / 10)
}

/** The check digit that a container number should end in. Undefined unless it is four letters and seven digits. */
export function containerCheckDigit(key: string): string | undefined {
  if (!/^[A-Z]{4}\d{7}$/.test(key)) return undefined
  const sum = [...key.slice(0, 10)].reduce((total, character, at) => total + characterValue(character) * 2 ** at, 0)
  return String((sum % 11) % 10)
}

export interface AskedNumber {
  key: string
  /** With its hyphens, which another system may need. */
  text: string
}

export function readNumber(typed: string): AskedNumber {
  const key = numberKey(typed)
  if (!isWellFormedNumber(key)) fail('invalid_input', shipmentText.badNumber)
  return {
    key,
    text: typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s\p{Cf}]/gu, ''),
  }
}
