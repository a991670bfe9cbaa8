import { type Download, download } from '@/lib/gate/operation'

interface ZipEntry {
  path: string
  text: string
}

/** Holds one file in memory at a time. */
async function* zipped(entries: AsyncIterable<ZipEntry> | Iterable<ZipEntry>): AsyncIterable<Uint8Array> {
  const { Zip, ZipDeflate } = await import('fflate')
  const chunks: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    chunks.push(chunk)
  })
  for await (const { path, text } of entries) {
    const file = new ZipDeflate(path)
    zip.add(file)
    file.push(Buffer.from(text), true)
    yield* chunks.splice(0)
  }
  zip.end()
  yield* chunks
}

export const zipDownload = (name: string, entries: AsyncIterable<ZipEntry> | Iterable<ZipEntry>): Download =>
  download({ name, contentType: 'application/zip', body: zipped(entries) })
