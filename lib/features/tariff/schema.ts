export const SAMPLE_EDITION = 'sample'

const dutyFields = [
  'mfnRate',
  'generalRate',
  'provisionalRate',
  'vatRate',
  'consumptionTaxRate',
  'exportRebateRate',
] as const

/** What a national tariff says about a line beyond its name, in the order shown. */
export const detailFields = [...dutyFields, 'supervision', 'unit', 'declarationElements'] as const
export type DetailField = (typeof detailFields)[number]

/** Ten digits read XXXXXXXX.XX. Shorter codes are never padded, since 8471.30 is not the line 84713000.00. */
export function formatCode(code: string): string {
  if (code.length === 6) return `${code.slice(0, 4)}.${code.slice(4)}`
  return [code.slice(0, 8), code.slice(8, 10), code.slice(10)].filter(Boolean).join('.')
}
