import { fail } from '@/lib/shared/errors'
import { cellMessages } from '@/lib/shared/messages/tables'
import type { CellHints, CellParser } from './cell-hints'
import { parseDate, parseDateTime } from './parse-date'
import { parseDecimal } from './parse-number'
import { excerpt, foldName } from './text'

interface Range {
  min?: number
  max?: number
}

interface NumberOptions extends Range {
  /** Units that people type before or after the number, such as kg or 件. */
  units?: readonly string[]
}

function text({ max = 1000 }: { max?: number } = {}): (text: string) => string {
  return (value) => {
    if (value.length > max) fail('invalid_input', cellMessages.tooLong, { length: value.length, limit: max })
    return value
  }
}

/** A number that is a name, such as a bill or a tariff code. One that a spreadsheet has rounded is refused. */
function code({ max = 100 }: { max?: number } = {}): CellParser<string> {
  const limited = text({ max })
  return (value, hints) => {
    // Spreadsheets keep 15 digits and turn the rest into zeros.
    if (/^\d([.,]\d+)?e\+\d+$|^\d[.,]\d+e\d+$/i.test(value) || (hints.numeric && /^\d{15}0+$/.test(value))) {
      fail('invalid_input', cellMessages.lostDigits, { value: excerpt(value) })
    }
    return limited(value.normalize('NFKC').replace(/^'(?=\d)/, ''))
  }
}

function readNumber(value: string, hints: CellHints, options: NumberOptions, expectWhole: boolean): string {
  let bare = value
  for (const unit of options.units ?? []) {
    const folded = value.normalize('NFKC').toLowerCase()
    const lowerUnit = unit.normalize('NFKC').toLowerCase()
    if (folded.length - lowerUnit.length >= bare.length) continue
    if (folded.endsWith(lowerUnit)) bare = folded.slice(0, -lowerUnit.length)
    else if (folded.startsWith(lowerUnit)) bare = folded.slice(lowerUnit.length)
  }
  const number = parseDecimal(bare.trim() || value, hints, expectWhole)
  const { min = -Infinity, max = Infinity } = options
  if (Number(number) < min) fail('invalid_input', cellMessages.tooSmall, { value: number, limit: String(min) })
  if (Number(number) > max) fail('invalid_input', cellMessages.tooBig, { value: number, limit: String(max) })
  return number
}

/** An exact decimal string, without grouping or trailing zeros. */
const decimal =
  (options: NumberOptions = {}): CellParser<string> =>
  (value, hints) =>
    readNumber(value, hints, options, false)

/** By default within what an integer column holds on both databases. */
function integer(options: NumberOptions = {}): CellParser<number> {
  const bounded = { min: -(2 ** 31), max: 2 ** 31 - 1, ...options }
  return (value, hints) => {
    const number = readNumber(value, hints, bounded, true)
    if (number.includes('.')) fail('invalid_input', cellMessages.notWhole, { value: excerpt(value) })
    return Number(number)
  }
}

interface ListOptions {
  /** One item a line unless this says otherwise. */
  separators?: RegExp
  maxItems?: number
  maxLength?: number
}

function jsonStrings(value: string): string[] | undefined {
  if (!/^\[\s*["\]]/.test(value)) return undefined
  try {
    const items: unknown[] = JSON.parse(value)
    return items.every((item) => typeof item === 'string') ? items : undefined
  } catch {
    return undefined
  }
}

/** Items without blanks or repeats. A JSON array of strings is taken as its items. */
function list({ separators = /\n/, maxItems = 1000, maxLength }: ListOptions = {}): (text: string) => string[] {
  const limited = text({ max: maxLength })
  return (value) => {
    const parts = jsonStrings(value) ?? value.split(separators)
    const items = [...new Set(parts.map((part) => part.trim()).filter(Boolean))]
    if (items.length > maxItems) {
      fail('invalid_input', cellMessages.tooManyItems, { length: items.length, limit: maxItems })
    }
    return items.map(limited)
  }
}

/** One of some values, each also known by other names, in any case, width or spacing. */
function choice<Value extends string>(names: Record<Value, readonly string[]>): (text: string) => Value {
  const spellings = (Object.keys(names) as Value[]).map((value) => [value, ...names[value]] as const)
  const fold = (name: string): string => foldName(name) || name
  const values = new Map(spellings.flatMap((all) => all.map((name) => [fold(name), all[0]] as const)))
  const choices = spellings.map((all) => all.slice(0, 2).join('/')).join(', ')
  return (value) =>
    values.get(fold(value)) ?? fail('invalid_input', cellMessages.notAChoice, { value: excerpt(value), choices })
}

const yesOrNo = choice({
  true: ['是', 'yes', 'y', '1', 'on', '对', '有', '启用', '✓', '√'],
  false: ['否', 'no', 'n', '0', 'off', '不', '无', '停用', '禁用', '✗', '×'],
})

/** The parsers that import columns share. */
export const cell = {
  text,
  code,
  decimal,
  integer,
  list,
  choice,
  boolean: (): ((text: string) => boolean) => (value) => yesOrNo(value) === 'true',
  date: (): CellParser<string> => parseDate,
  dateTime: (): CellParser<string> => parseDateTime,
}
