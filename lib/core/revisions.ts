import { batching } from './batch'
import { answeredInTime, type Db, placeholders, sql } from './db'
import { singleton } from './singleton'

/** A company's revision numbers by topic, read after the request arrived. A topic that never changed is absent. */
export type Revisions = Readonly<Record<string, number | undefined>>

const readTogether = singleton('revision-reads', () =>
  batching(async (wanted: string[]) => {
    const companyIds = [...new Set(wanted)]
    const read = sql.often<{ companyId: string; topic: string; value: number }>(
      `SELECT "companyId", "topic", "value" FROM "Revision" WHERE "companyId" IN (${placeholders(companyIds)})`,
      companyIds,
    )
    const rows = await answeredInTime(read)
    const byCompany = new Map<string, Record<string, number>>(companyIds.map((id) => [id, {}]))
    for (const { companyId, topic, value } of rows) Object.assign(byCompany.get(companyId) ?? {}, { [topic]: value })
    return byCompany
  }),
)

export const readRevisions = async (companyId: string): Promise<Revisions> =>
  (await readTogether(companyId)).get(companyId) ?? {}

/**
 * Call this in the transaction that makes the change. It locks the topic until that ends, so calling it first also
 * makes a read followed by a write safe on PostgreSQL, and revisions commit in order.
 */
export async function raiseRevision(db: Db, companyId: string, topic: string): Promise<number> {
  const { value } = await db.revision.upsert({
    where: { companyId_topic: { companyId, topic } },
    create: { companyId, topic, value: 1 },
    update: { value: { increment: 1 } },
  })
  return value
}

export interface RevisionScope {
  readonly company: { readonly id: string }
  readonly revisions: Revisions
}

/** Keeps one value for each company until the topic's revision rises. `load` also gets the value that it replaces. */
export function revisionCache<Value>(
  name: string,
  topic: string,
  load: (companyId: string, previous: Value | undefined) => Promise<Value>,
): (scope: RevisionScope) => Promise<Value> {
  const entries = singleton(`cache:${name}`, () => new Map<string, { revision: number; value: Promise<Value> }>())
  return ({ company, revisions }) => {
    const revision = revisions[topic] ?? 0
    const cached = entries.get(company.id)
    if (cached && cached.revision >= revision) return cached.value
    const previous = cached?.value.catch(() => undefined) ?? Promise.resolve(undefined)
    const entry = { revision, value: previous.then((value) => load(company.id, value)) }
    entries.set(company.id, entry)
    entry.value.catch(() => entries.get(company.id) === entry && entries.delete(company.id))
    return entry.value
  }
}
