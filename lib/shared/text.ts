/** Spells out characters that show nothing or reorder text: they are how an instruction hides from a reviewer. */
export const revealHidden = (text: string): string =>
  text.replace(/\p{Cf}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`)

let collator: Intl.Collator | undefined

/** As people sort names: Chinese by pinyin, and 2 before 10. */
export function compareNames(a: string, b: string): number {
  collator ??= new Intl.Collator('zh-CN', { numeric: true })
  return collator.compare(a, b)
}
