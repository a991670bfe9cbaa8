import { fail } from '@/lib/shared/errors'
import { shipmentText } from '@/lib/shared/messages/shipments'

/** What a bill, order or container number is matched by: its width, case, spaces and hyphens do not count. */
export const numberKey = (text: string): string =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}−]/gu, '')

export const isWellFormedNumber = (key: string): boolean => /^[\p{L}\p{N}][\p{L}\p{N}_./#+()&:]{0,63}$/u.test(key)

/** A cell's entries, between the marks that no number contains. */
export const listedIn = (cell: string): string[] =>
  cell
    .normalize('NFKC')
    .split(/[,;、|\n]/)
    .filter((entry) => numberKey(entry))

/** A slash or a space may be part of one number, as in PO/2027/001. It divides only pieces that could stand alone. */
function dividedBy(mark: string, entry: string): string[] {
  const keys = entry.split(mark).map(numberKey).filter(Boolean)
  const areAlike = keys.every((key) => key.length >= 3 && key.length === keys[0]?.length)
  return keys.every((key) => /\d/.test(key) && (areAlike || /\D|.{5}/.test(key))) ? keys : []
}

/** The keys that find these cells besides their own: one for each number of a cell that holds several. */
export function partKeys(...cells: (string | null | undefined)[]): string[] {
  const parts = cells.flatMap((cell) => {
    if (!cell || /^[\w-]*$/.test(cell)) return []
    const whole = numberKey(cell)
    return listedIn(cell)
      .flatMap((entry) => [numberKey(entry), ...dividedBy('/', entry), ...dividedBy(' ', entry)])
      .filter((key) => key !== whole)
  })
  return [...new Set(parts)]
}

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
