import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import { fail } from '@/lib/shared/errors'
import { fileMessages } from '@/lib/shared/messages/tables'
import { tableLimits } from '@/lib/shared/tables'
import { excerpt } from './text'

// Big5 is left out: as a candidate it wins most GBK files of figures under a Chinese header.
const DETECTION = {
  includeEncodings: ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'gb18030', 'cp932', 'cp949', 'cp1252'],
  noMatchEncoding: 'utf-8',
  maxBytes: tableLimits.bytes,
  ignoreThreshold: true,
}

export interface Decoded {
  text: string
  encoding: string
  /** The library finds it both Western and Chinese, as it does a mostly English file in GBK. */
  ambiguous: boolean
}

export function decodeText(bytes: Buffer, named?: string): Decoded {
  const candidates = named ? [named] : chardet.detectAll(bytes, DETECTION).map((found) => found.encoding)
  const encoding = (candidates[0] ?? 'utf-8').toLowerCase()
  if (!iconv.encodingExists(encoding))
    fail('invalid_input', fileMessages.unknownEncoding, { encoding: excerpt(encoding) })
  const ambiguous = encoding === 'windows-1252' && candidates.includes('GB18030')
  return { text: iconv.decode(bytes, encoding), encoding, ambiguous }
}
