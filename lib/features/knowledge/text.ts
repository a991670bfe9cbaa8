import { createHash } from 'node:crypto'
import { cleanText } from '@/lib/core/tables'

/** Two questions or names are the same whatever their case, width, spacing or final question mark. */
export const fold = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim().replace(/ ?\?$/, '')

export const keyOf = (text: string): string => createHash('sha256').update(fold(text)).digest('base64url').slice(0, 16)

/** Similar questions are stored one a line, so each is made one line. */
export const cleanSimilar = (similar: readonly string[]): string[] => [
  ...new Set(similar.flatMap((text) => cleanText(text).replace(/\s+/g, ' ') || [])),
]

export const splitSimilar = (stored: string): string[] => (stored ? stored.split('\n') : [])
