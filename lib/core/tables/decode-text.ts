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
}

export function decodeText(bytes: Buffer, named?: string): { text: string; encoding: string } {
  const encoding = (named || chardet.detect(bytes, DETECTION).encoding || 'utf-8').toLowerCase()
  if (!iconv.encodingExists(encoding))
    fail('invalid_input', fileMessages.unknownEncoding, { encoding: excerpt(encoding) })
  return { text: iconv.decode(bytes, encoding), encoding }
}
