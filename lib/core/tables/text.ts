/** The same text whichever program saved it: one kind of line end, composed accents, no padding. */
export function cleanText(text: string): string {
  if (!/[^\n -~\u3000-\u3029\u4e00-\u9fff\uff01-\uff5e]/.test(text)) return text.trim()
  return text.replace(/\r\n?/g, '\n').replaceAll('\0', '').toWellFormed().normalize('NFC').trim()
}

/** What is left of a name when case, width, spacing and punctuation are set aside. */
export const foldName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

/** A spreadsheet's last row often sums the others, and its label, such as 合计：31票, would pass for a key. */
export const isTotalRow = (key = ''): boolean =>
  /^(?:(?:grand|sub)?totals?|sum|(?:[合总小共]计|汇总)(?:共?\d+\p{Script=Han}?)?)$/u.test(foldName(key))

/** For a row's first cell, in whichever column. Only words that no name or code has, unlike Total or Sum. */
export const isFooterLabel = (text = ''): boolean =>
  /^(?:(?:[合总小共]\s*计|汇总|总人?数)(?:人数)?\s*(?:[:：\d]|共|$)|(?:制表|填表|审核|复核|审批)人?\s*[:：])/u.test(
    text,
  )

/** A value short enough to quote in a message. */
export const excerpt = (text: string, length = 60): string =>
  text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text

// A spreadsheet runs a CSV cell that starts like a formula, and shows it as text after an apostrophe. A text that
// already has such apostrophes gets one more, so that reading can always take exactly one away.
const FORMULA_START = /^'*\s*(?:[=+\-@＝＋－＠]|#[A-Z/0]+[!?]?$)/
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/

export const guardFormula = (text: string): string =>
  FORMULA_START.test(text) && !NEGATIVE_NUMBER.test(text) ? `'${text}` : text

export const unguardFormula = (text: string): string =>
  text.startsWith("'") && FORMULA_START.test(text) ? text.slice(1) : text

/** Any value of a row as the text of one cell: a list has one item a line. */
export function cellText(value: unknown): string {
  if (value === null || value === undefined) return ''
  if (typeof value !== 'object') return String(value)
  if (value instanceof Date) return value.toISOString()
  const isFlatList = Array.isArray(value) && value.every((item) => typeof item !== 'object' || item === null)
  return isFlatList ? value.join('\n') : JSON.stringify(value)
}
