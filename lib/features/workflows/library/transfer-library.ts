import type { UnzipFileFilter } from 'fflate'
import { z } from 'zod'
import { MEGABYTE } from '@/lib/core/http/body'
import { zipDownload } from '@/lib/features/workflows/console/zip'
import { guessKind, type Parsed, parseDefinition } from '@/lib/features/workflows/definitions/parse-definition'
import { nameInput } from '@/lib/features/workflows/inputs'
import { limits } from '@/lib/features/workflows/schema'
import type { Context } from '@/lib/gate/context'
import { defineOperation, download, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { locales } from '@/lib/shared/i18n'
import { workflowMessages as m } from '@/lib/shared/messages/workflows'
import { kindInput, readers } from './browse-library'
import { changeLibrary, checkFit, storeDefinition } from './edit-library'
import type { Library } from './library'
import { builtInsIn, fileOf, libraryOf } from './load-library'
import { isDefinitionFile, loadDecoder } from './read-folder'

const MAX_MEGABYTES = 10

const tooLarge = (): never =>
  fail('payload_too_large', m.importTooLarge, { megabytes: MAX_MEGABYTES, files: limits.definitions })

async function readUpload({ options }: Context): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of options.upload ?? []) {
    size += chunk.length
    if (size > MAX_MEGABYTES * MEGABYTE) tooLarge()
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

async function unpack(fileName: string, bytes: Buffer, skipped: string[]): Promise<[string, Uint8Array][]> {
  if (!/\.zip$/i.test(fileName)) return [[fileName, bytes]]
  const { unzipSync } = await import('fflate')
  let [size, count] = [0, 0]
  const isWithinLimits = (): boolean => size <= MAX_MEGABYTES * MEGABYTE && count <= limits.definitions
  const filter: UnzipFileFilter = ({ name, originalSize, size: packed }) => {
    if (!isDefinitionFile(name)) {
      if (!/\/$|(^|\/)\./.test(name) && skipped.length < 100) skipped.push(name)
      return false
    }
    size += Math.max(originalSize, packed)
    count += 1
    return isWithinLimits()
  }
  let files: Record<string, Uint8Array>
  try {
    files = unzipSync(bytes, { filter })
  } catch {
    fail('invalid_input', m.badZip, { file: fileName })
  }
  return isWithinLimits() ? Object.entries(files) : tooLarge()
}

/** An editor's changes to spacing must not turn a built-in into an override that no upgrade reaches. */
const normalized = (source: string): string =>
  source
    .replaceAll('\u00A0', ' ')
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .join('\n')
    .trim()

function changeOf(library: Library, { kind, name, source }: Parsed): 'created' | 'updated' | 'unchanged' {
  const existing = library.find(kind, name)
  if (!existing) return 'created'
  // An export may have been made in the other language.
  const current = existing.origin === 'built_in' ? locales.flatMap(builtInsIn) : [existing]
  return current.some((one) => normalized(one.source) === normalized(source)) ? 'unchanged' : 'updated'
}

/** Takes one Markdown file or a ZIP of them, all or nothing. Without `apply` it only says what would change. */
export const importDefinitions = defineOperation({
  name: 'library.import',
  permission: ['workflows.manage'],
  effect: 'write',
  thread: 'worker',
  upload: true,
  input: z.object({ fileName: z.string().min(1).max(300), apply: z.boolean().default(false) }),
  async run(ctx, { fileName, apply }) {
    const decode = await loadDecoder()
    const current = await libraryOf(ctx)
    const isRule = (name: string): boolean => Boolean(current.find('rule', name) && !current.find('agent', name))
    const skipped: string[] = []
    const files = (await unpack(fileName, await readUpload(ctx), skipped)).map(([file, bytes]) => {
      const source = decode(Buffer.from(bytes)).replace(/\r\n?/g, '\n')
      return parseDefinition(guessKind(file, source, isRule), file, source)
    })
    if (files.length === 0) fail('invalid_input', m.nothingToImport, { file: fileName })

    const plan = (library: Library) => {
      checkFit(library, files)
      return files.map((file) => ({ kind: file.kind, name: file.name, change: changeOf(library, file) }))
    }
    const preview = plan(current)
    if (!apply || preview.every(({ change }) => change === 'unchanged')) return { items: preview, skipped }
    const items = await changeLibrary(ctx, { action: 'library.import', target: fileName }, async (db, library) => {
      const changes = plan(library)
      for (const file of files)
        if (changeOf(library, file) !== 'unchanged') await storeDefinition(db, ctx.company.id, file)
      return changes
    })
    return { items, skipped }
  },
})

/** One definition, or all of them in the layout that MIDEX_CONTENT_PATH reads. */
export const exportDefinitions = defineOperation({
  name: 'library.export',
  permission: readers,
  effect: 'read',
  input: z.object({ only: z.object({ kind: kindInput, name: nameInput }).optional() }),
  async run(ctx, { only }) {
    const library = await libraryOf(ctx)
    if (!only) {
      return zipDownload(
        'library.zip',
        library.entries.map(({ kind, name, source }) => ({ path: fileOf(kind, name), text: source })),
      )
    }
    const { name, source } = library.find(only.kind, only.name) ?? notFound()
    return download({ name: `${name}.md`, contentType: 'text/markdown; charset=utf-8', body: [source] })
  },
})
