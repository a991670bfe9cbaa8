import fs from 'node:fs'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'

/** Through a file beside it, so that a failure never replaces a good one. A pipe or a device is written directly. */
export async function saveFile(
  file: string,
  chunks: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>,
  mode?: number,
): Promise<void> {
  const present = fs.statSync(file, { throwIfNoEntry: false })
  if (present?.isDirectory()) throw new Error(`${file} is a folder. Name a file in it.`)
  if (!fs.existsSync(path.dirname(file))) throw new Error(`There is no folder ${path.dirname(file)}.`)
  if (present && !present.isFile()) return pipeline(chunks, fs.createWriteStream(file))
  const draft = `${file}.${process.pid}.partial`
  try {
    await pipeline(chunks, fs.createWriteStream(draft, { mode, flush: true }))
    fs.renameSync(draft, file)
  } finally {
    fs.rmSync(draft, { force: true })
  }
}
