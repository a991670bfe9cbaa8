import path from 'node:path'
import { z } from 'zod'
import { companyDb, type Db } from '@/lib/core/db'
import { revisionCache } from '@/lib/core/revisions'
import { inPackage, setting } from '@/lib/core/setting'
import { type Parsed, parseDefinition } from '@/lib/features/workflows/definitions/parse-definition'
import type { DefinitionKind } from '@/lib/features/workflows/schema'
import type { Context } from '@/lib/gate/context'
import type { Locale } from '@/lib/shared/i18n'
import { type Layers, Library } from './library'
import { loadDecoder, readFolder } from './read-folder'

export const LIBRARY_TOPIC = 'workflow-library'

const contentPath = setting(
  'MIDEX_CONTENT_PATH',
  z.string().optional(),
  'A folder with `workflows/`, `agents/` and `rules/` that add to or override the built-in ones, for stdio and the first company',
)

export const fileOf = (kind: DefinitionKind, name: string): string => `${kind}s/${name}.md`

async function readStored(db: Db, previous: readonly Parsed[] = []): Promise<Parsed[]> {
  const rows = await db.workflowDefinition.findMany()
  return rows.map(({ name, source, ...row }) => {
    const kind = row.kind as DefinitionKind
    const unchanged = previous.find((parsed) => parsed.kind === kind && parsed.source === source)
    return unchanged ?? parseDefinition(kind, fileOf(kind, name), source)
  })
}

const storedAt = revisionCache<Parsed[]>(LIBRARY_TOPIC, LIBRARY_TOPIC, (companyId, previous) =>
  readStored(companyDb(companyId), previous),
)

const NO_FOLDER: Parsed[] = []
const libraries = new WeakMap<Layers['console'], Partial<Record<Locale, Library>>>()
const builtInFolders: Record<Locale, string> = { en: 'content', 'zh-CN': 'content/zh-CN' }
const builtIns: Partial<Record<Locale, Parsed[]>> = {}

export function builtInsIn(locale: Locale): Parsed[] {
  builtIns[locale] ??= readFolder(inPackage(builtInFolders[locale]))
  return builtIns[locale]
}

/** `locale` is that of the built-in definitions. What goes to a model is in the company's, whoever asks. */
export async function libraryOf(ctx: Context, locale = ctx.locale): Promise<Library> {
  const folderPath = ctx.company.first || ctx.caller.ref.stdio ? contentPath() : undefined
  const folder = folderPath ? readFolder(path.resolve(folderPath), await loadDecoder()) : NO_FOLDER
  const stored = await storedAt(ctx)
  const known = libraries.get(stored)?.[locale]
  if (known?.layers.folder === folder) return known
  const library = new Library({ built_in: builtInsIn(locale), folder, console: stored })
  libraries.set(stored, { ...libraries.get(stored), [locale]: library })
  return library
}

/** The library as a transaction sees it, for checking a change against what others have just saved. */
export const refreshed = async (library: Library, db: Db): Promise<Library> =>
  new Library({ ...library.layers, console: await readStored(db, library.layers.console) })
