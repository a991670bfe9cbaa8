import fs from 'node:fs'
import path from 'node:path'
import { type Parsed, parseDefinition } from '@/lib/features/workflows/definitions/parse-definition'
import { definitionKinds } from '@/lib/features/workflows/schema'
import { storable } from '@/lib/features/workflows/steps/output'
import { fail } from '@/lib/shared/errors'
import { workflowMessages as m } from '@/lib/shared/messages/workflows'

/** A README, a draft whose name starts with `_`, or a hidden file is no definition. */
export const isDefinitionFile = (file: string): boolean =>
  /^(?![._]|readme\.).*\.(md|mdc|markdown)$/i.test(path.basename(file))

/** The built-in files are UTF-8, so only those who bring their own pay for loading the detector. */
export async function loadDecoder(): Promise<(bytes: Buffer) => string> {
  const { decodeText } = await import('@/lib/core/tables/decode-text')
  return (bytes) => storable(decodeText(bytes).text)
}

const folders = new Map<string, { stamp: string; parsed: Parsed[] }>()

/** Gives the same array until a file changes, so an edit counts at once and costs no parsing otherwise. */
export function readFolder(folder: string, decode: (bytes: Buffer) => string = String): Parsed[] {
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    fail('not_configured', m.noFolder, { path: folder })
  const inFolder = (name: string): string => path.join(/* turbopackIgnore: true */ folder, name)
  const files = definitionKinds.flatMap((kind) => {
    const names = fs.existsSync(inFolder(`${kind}s`)) ? fs.readdirSync(inFolder(`${kind}s`)) : []
    return names.filter(isDefinitionFile).flatMap((name) => {
      const file = `${kind}s/${name}`
      const stat = fs.statSync(inFolder(file), { throwIfNoEntry: false })
      return stat?.isFile() ? { kind, file, changed: stat.ctimeMs, size: stat.size } : []
    })
  })
  const stamp = JSON.stringify(files)
  const known = folders.get(folder)
  if (known?.stamp === stamp) return known.parsed
  const parsed = files.map(({ kind, file }) => parseDefinition(kind, file, decode(fs.readFileSync(inFolder(file)))))
  folders.set(folder, { stamp, parsed })
  return parsed
}
