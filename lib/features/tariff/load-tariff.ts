import { setImmediate as yieldToCalls } from 'node:timers/promises'
import { companyDb, quotedList, sql } from '@/lib/core/db'
import { readRevisions, revisionCache } from '@/lib/core/revisions'
import { mergeAliases } from './aliases'
import { type Edition, listEditions, TARIFF_TOPIC } from './editions'
import { type DetailField, detailFields } from './schema'
import { type IndexedLine, TariffIndex } from './tariff-index'

export const ALIASES_TOPIC = 'tariff-aliases'
const PAGE = 500

type StoredLine = Record<DetailField | 'subheading' | 'extra', string | null> & Record<'id' | 'code' | 'name', string>

export interface Line extends IndexedLine {
  id: string
  edition: string
  name: string
  subheading: string | null
  /** The international text, where the national edition words the same code its own way. */
  internationalName: string | null
  details: Partial<Record<DetailField, string>>
  extra: Record<string, string>
}

export interface Tariff {
  revision: number
  editions: Edition[]
  index: TariffIndex<Line>
}

function toLine(stored: StoredLine, edition: string, international: Line | undefined): Line {
  const { id, code, name, subheading } = stored
  const extra: Record<string, string> = JSON.parse(stored.extra ?? 'null') ?? {}
  const otherNames = Object.entries(extra).flatMap(([header, text]) =>
    /名|name|description/i.test(header) ? text : [],
  )
  return {
    id,
    code,
    edition,
    name,
    subheading,
    internationalName: international?.name ?? null,
    details: Object.fromEntries(detailFields.flatMap((field) => (stored[field] ? [[field, stored[field]]] : []))),
    // PostgreSQL does not keep the order of keys.
    extra: Object.fromEntries(Object.entries(extra).sort()),
    texts: [name, subheading ?? '', ...otherNames, ...(international?.texts ?? [])].filter(Boolean),
  }
}

async function* storedLines(companyId: string, edition: string): AsyncGenerator<StoredLine> {
  for (let after: string | undefined = ''; after !== undefined; await yieldToCalls()) {
    const page: StoredLine[] = await sql.all(
      `SELECT ${quotedList(['id', 'code', 'name', 'subheading', 'extra', ...detailFields])} FROM "TariffLine"
       WHERE "companyId" = ? AND "edition" = ? AND "code" > ? ORDER BY "code" LIMIT ${PAGE}`,
      [companyId, edition, after],
    )
    yield* page
    after = page[PAGE - 1]?.code
  }
}

export const loadTariff = revisionCache<Tariff>('tariff', TARIFF_TOPIC, async (companyId, previous) => {
  // An import raises the revision with every batch. Loads that queued up meanwhile share one build.
  const revision = (await readRevisions(companyId))[TARIFF_TOPIC] ?? 0
  if (previous?.revision === revision) return previous
  const editions = (await listEditions(companyId)).filter(({ inUse }) => inUse)
  const lines = new Map<string, Line>()
  for (const { name } of editions.toSorted((a, b) => Number(a.national) - Number(b.national))) {
    for await (const stored of storedLines(companyId, name)) {
      lines.set(stored.code, toLine(stored, name, lines.get(stored.code)))
    }
  }
  return { revision, editions, index: await TariffIndex.build(lines.values()) }
})

export const loadAliases = revisionCache('tariff-aliases', ALIASES_TOPIC, async (companyId) => {
  const own = await companyDb(companyId).tariffAlias.findMany()
  return mergeAliases(own.map(({ term, codes }) => ({ term, codes: codes.split(' ').filter(Boolean) })))
})
