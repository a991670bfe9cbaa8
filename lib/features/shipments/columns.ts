import { type CellHints, type CellParser, cell } from '@/lib/core/tables'
import { customerCode } from '@/lib/features/notify/schema'
import type { ImportColumn } from '@/lib/gate/import-kind'
import { fail } from '@/lib/shared/errors'
import { shipmentFields, shipmentText } from '@/lib/shared/messages/shipments'
import { isWellFormedNumber, listedIn, numberKey } from './numbers'

type Field = keyof typeof shipmentFields

export const column = <Value>(
  field: Field,
  parse: CellParser<Value>,
  aliases: string[] = [],
  example?: string,
): ImportColumn<Value> => ({ label: shipmentFields[field], parse, aliases, example })

export const shortText = cell.text({ max: 200 })
export const readCode = cell.code()
export const readCodes = cell.code({ max: 200 })

/** A number that no lookup could name would be stored and never found. */
function readNumbers(text: string, hints: CellHints): string {
  const numbers = readCodes(text, hints)
  const [first = numbers, ...others] = listedIn(numbers)
  const number = [first, ...others].find((entry) => !isWellFormedNumber(numberKey(entry)))
  return number === undefined ? numbers : fail('invalid_input', shipmentText.unfindable, { number: number.trim() })
}

/** A row is one job or one container, so its figures and statuses could not be shared out among several. */
function readOneNumber(text: string, hints: CellHints): string {
  const areSeveral = listedIn(text).length > 1 || /(?:[A-Z]{4}\d{7}.*){2}/.test(numberKey(readCodes(text, hints)))
  return areSeveral ? fail('invalid_input', shipmentText.severalNumbers) : readNumbers(text, hints)
}

export const numberColumn = (field: Field, aliases: string[], example?: string): ImportColumn<string> => ({
  ...column(field, readOneNumber, aliases, example),
  fold: numberKey,
})

const billsColumn: typeof numberColumn = (...description) => ({ ...numberColumn(...description), parse: readNumbers })

const NOTHING = /^(?:[-—–/\\]+|n\/a|null|无)$/i

/** People type a dash or N/A for a blank. Taken as a number, it would join unrelated shipments. */
export const withoutPlaceholders = <Texts extends Partial<Record<string, string>>>(texts: Texts): Texts =>
  Object.fromEntries(Object.entries(texts).map(([field, text]) => [field, text?.replace(NOTHING, '')])) as Texts

const readKilograms = cell.decimal({ min: 0, units: ['kg', 'kgs', '千克', '公斤'] })

/** A header is matched without its note in brackets, which here may change the figure a thousandfold. */
function readWeight(text: string, hints: CellHints): string {
  const [unit] =
    /吨|磅|(?<![千公])[克斤]|\b(?:m?t|tons?|tonnes?|lbs?|g)(?=\s*[)）\]】])/i.exec(hints.header ?? '') ?? []
  return unit ? fail('invalid_input', shipmentText.notKilograms, { unit }) : readKilograms(text, hints)
}

/** The columns that manifests and orders share. */
export const cargoColumns = {
  masterBill: billsColumn(
    'masterBill',
    [
      'MBL',
      'MBL no',
      'master bill no',
      'master no',
      'bill no',
      'BL no',
      'MAWB',
      '提单号',
      '主提单号',
      '总单号',
      '总提运单号',
      '提运单号',
    ],
    'MBL2701001',
  ),
  houseBill: billsColumn(
    'houseBill',
    ['HBL', 'HBL no', 'house bill no', 'house no', 'HAWB', '分提单号', '分提运单号'],
    'HBL2701001',
  ),
  customerCode: column(
    'customerCode',
    (text, hints) => customerCode(readCode(text, hints)),
    ['customer', 'company code', '客户编码', '客户编号', '客户'],
    'ACME',
  ),
  pieces: column(
    'pieces',
    cell.integer({ min: 0, units: ['件', '箱', 'pcs', 'ctns', 'pkgs'] }),
    ['packages', '总件数'],
    '120',
  ),
  grossWeight: column('grossWeight', readWeight, ['gross weight', 'weight', 'GW', '毛重', '重量', '总毛重'], '1850.5'),
}
