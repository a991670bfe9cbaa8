import { SaxesParser } from 'saxes'
import yauzl from 'yauzl'
import { tableLimits } from '@/lib/shared/tables'
import { refuseLargeWorkbook } from './sheet'

const DEEPEST_NESTING = 64
const MOST_PARTS = 10_000

export type Attributes = Record<string, string | undefined>

/** Element names come without their namespace prefix, which differs between the programs that write workbooks. */
export interface XmlHandlers {
  open?(name: string, attributes: Attributes): void
  text?(text: string): void
  close?(name: string): void
}

export interface WorkbookArchive {
  has(path: string): boolean
  /** Streams one part through the handlers. A part that is not there has no elements. */
  scan(path: string, handlers: XmlHandlers): Promise<void>
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1)

/** Sizes are judged as the archive declares them, and yauzl stops any part that unzips to more than it declared. */
export async function openArchive(bytes: Buffer): Promise<WorkbookArchive> {
  const zip = await yauzl.fromBufferPromise(bytes)
  if (zip.entryCount > MOST_PARTS) throw new RangeError('Too many parts')
  const parts = new Map<string, yauzl.Entry>()
  let declared = 0
  for await (const entry of zip.eachEntry()) {
    parts.set(entry.fileName.toLowerCase(), entry)
    declared += entry.uncompressedSize
  }
  if (declared > tableLimits.unzippedBytes) refuseLargeWorkbook()

  return {
    has: (path) => parts.has(path.toLowerCase()),
    async scan(path, { open, text, close }) {
      const entry = parts.get(path.toLowerCase())
      if (!entry) return
      // Once only: many sheets that name one part would multiply its size.
      parts.delete(path.toLowerCase())
      const parser = new SaxesParser({ position: false, xmlns: false })
      let depth = 0
      parser.on('opentag', (tag) => {
        if (++depth > DEEPEST_NESTING) throw new RangeError('Nested too deeply')
        open?.(localName(tag.name), tag.attributes)
      })
      parser.on('closetag', (tag) => {
        depth--
        close?.(localName(tag.name))
      })
      if (text) parser.on('text', text)
      if (text) parser.on('cdata', text)
      const decoder = new TextDecoder()
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        parser.write(decoder.decode(chunk, { stream: true }))
      }
      parser.close()
    },
  }
}
