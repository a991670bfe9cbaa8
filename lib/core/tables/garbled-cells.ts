import { isUtf8 } from 'node:buffer'
import type { Decoded } from './decode-text'
import type { Sheet, SheetRow } from './sheet'

/** What a decoder leaves where the bytes mean nothing in its encoding. */
const UNDECODED = /[\ufffd\ue000-\uf8ff]/

interface GarbledCell {
  row: SheetRow
  position: number
  text: string
}

/** The cells that did not decode, or that depend on an ambiguous encoding. A named one may hold private characters. */
export function* garbledCells(
  { rows }: Sheet,
  bytes: Buffer,
  decoded: Decoded,
  isNamed: boolean,
): Generator<GarbledCell> {
  const { text, encoding, ambiguous } = decoded
  // In sound Unicode such characters are really in the file.
  if (encoding === 'utf-8' ? isUtf8(bytes) : encoding.startsWith('utf')) return
  const garbled = isNamed ? /\ufffd/ : ambiguous ? /\P{ASCII}/u : UNDECODED
  if (!garbled.test(text)) return
  for (const row of rows) {
    for (const [position, cell = ''] of row.cells.entries()) if (garbled.test(cell)) yield { row, position, text: cell }
  }
}
