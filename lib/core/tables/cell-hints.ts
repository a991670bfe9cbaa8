import type { DateOrder, DecimalMark } from '@/lib/shared/tables'

/** What the rest of the column, or the user, says about a spelling that could be read two ways. */
export interface CellHints {
  /** For times that name no offset. */
  timeZone: string
  /** The file stored this cell as a number. */
  numeric?: boolean
  /** As the file wrote it. */
  header?: string
  /** Whether any cell of the column passes. The answer is kept for each test function. */
  some?: (test: (text: string) => boolean) => boolean
  dateOrder?: () => DateOrder | undefined
  decimalMark?: () => DecimalMark | undefined
}

/** Reads a cell that is not blank. It refuses one with `fail`, and the row's report then names the column. */
export type CellParser<Value> = (text: string, hints: CellHints) => Value

/** The one answer that the texts give, if they give any and agree. */
export function soleVerdict<Verdict>(
  texts: Iterable<string>,
  judge: (text: string) => Verdict | undefined,
): Verdict | undefined {
  const verdicts = new Set<Verdict | undefined>()
  for (const text of texts) verdicts.add(judge(text))
  verdicts.delete(undefined)
  return verdicts.size === 1 ? [...verdicts][0] : undefined
}
