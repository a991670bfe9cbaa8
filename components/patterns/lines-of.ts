/** A list that was typed one item a line: trimmed, and without blank lines. */
export const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || [])
