/** Spells out characters that show nothing or reorder text: they are how an instruction hides from a reviewer. */
export const revealHidden = (text: string): string =>
  text.replace(/\p{Cf}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`)
