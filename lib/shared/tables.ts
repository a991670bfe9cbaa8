/** A workbook comes first in menus: a spreadsheet that opens CSV drops leading zeros and rounds long numbers. */
export const exportFormats = ['xlsx', 'csv', 'jsonl'] as const
export type ExportFormat = (typeof exportFormats)[number]

export const dateOrders = ['day-first', 'month-first'] as const
export type DateOrder = (typeof dateOrders)[number]

export const decimalMarks = ['point', 'comma'] as const
export type DecimalMark = (typeof decimalMarks)[number]

export const MEGABYTE = 1024 * 1024

export const tableLimits = {
  bytes: 50 * MEGABYTE,
  unzippedBytes: 500 * MEGABYTE,
  rows: 500_000,
  columns: 1000,
  cells: 30_000_000,
} as const
