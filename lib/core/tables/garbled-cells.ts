import { isUtf8 } from 'node:buffer'
import type { Sheet, SheetRow } from './sheet'

/** The wrong encoding leaves replacement or private-use characters. */
const UNREADABLE = /[\ufffd\ue000-\uf8ff]/
/** Windows-1252 has a letter or sign for nearly every byte, so there Chinese shows as runs that no language has. */
const UNREADABLE_WESTERN = /\ufffd|[¡-ÿ]{4}|(?:[¡-ÿ][@-~¡-ÿ]){4}|[¡£][¡-¿]/

export interface GarbledCell {
  row: SheetRow
  position: number
  text: string
}

interface Reading {
  bytes: Buffer
  text: string
  encoding: string
  isNamed: boolean
}

/** The cells that are not text. An encoding that the user named is doubted only where bytes would not decode. */
export function* garbledCells({ rows }: Sheet, { bytes, text, encoding, isNamed }: Reading): Generator<GarbledCell> {
  // In sound Unicode such characters are really in the file.
  if (encoding === 'utf-8' ? isUtf8(bytes) : encoding.startsWith('utf')) return
  const garbled = isNamed ? /\ufffd/ : encoding === 'windows-1252' ? UNREADABLE_WESTERN : UNREADABLE
  if (!garbled.test(text)) return
  for (const row of rows) {
    for (const [position, cell = ''] of row.cells.entries()) if (garbled.test(cell)) yield { row, position, text: cell }
  }
}
