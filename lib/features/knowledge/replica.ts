import { companyDb, sql } from '@/lib/core/db'
import { revisionCache } from '@/lib/core/revisions'
import { forEachPaced } from './pace'
import { SearchIndex } from './ranking/search-index'
import type { Searchable } from './ranking/term-index'
import { VectorIndex } from './ranking/vector-index'
import { DEFAULT_BLEND } from './schema'
import { splitSimilar } from './text'

export const KNOWLEDGE = 'knowledge'

export interface Entry extends Searchable {
  readonly sample: boolean
  categoryId: string | null
}

interface ChangedRow {
  id: string
  revision: number
  question: string
  similar: string
  answer: string
  categoryId: string | null
  sample: number | boolean
  vector: Uint8Array | null
  vectorModel: string | null
}

const PAGE = 200
const TOLERATED_WASTE = 1000

/** Pages through a table's rows in the order of their changes, and remembers where it got to. */
class ChangeFeed<Row extends { id: string; revision: number }> {
  private last = { revision: 0, id: '' }

  constructor(private readonly select: string) {}

  async drain(companyId: string, apply: (row: Row) => void): Promise<void> {
    for (;;) {
      const rows = await sql.all<Row>(
        `${this.select} WHERE "companyId" = ? AND ("revision", "id") > (?, ?) ORDER BY "revision", "id" LIMIT ${PAGE}`,
        [companyId, this.last.revision, this.last.id],
      )
      await forEachPaced(rows, (row) => {
        apply(row)
        this.last = { revision: row.revision, id: row.id }
      })
      if (rows.length < PAGE) return
    }
  }
}

/** One company's knowledge in this process's memory. It follows the database by reading only what changed. */
export class Replica {
  categories: ReadonlyMap<string, string> = new Map()
  tunings: ReadonlyMap<string, { baseline: number; blend: number }> = new Map()
  private readonly real = new SearchIndex<Entry>()
  private readonly samples = new SearchIndex<Entry>()
  private readonly vectorsByModel = new Map<string, VectorIndex<Entry>>()
  private readonly changes = new ChangeFeed<ChangedRow>(
    `SELECT "id", "revision", "question", "similar", "answer", "categoryId", "sample", "vector", "vectorModel"
     FROM "KnowledgeEntry"`,
  )
  private readonly removals = new ChangeFeed('SELECT "id", "revision" FROM "KnowledgeRemoval"')

  /** Sample entries count only until the company has one of its own. */
  get words(): SearchIndex<Entry> {
    return this.real.size > 0 ? this.real : this.samples
  }

  /** True once replaced entries take more room than live ones. */
  get wasteful(): boolean {
    return this.real.wasted > this.real.size + TOLERATED_WASTE
  }

  vectors(model: string): VectorIndex<Entry> {
    const vectors = this.vectorsByModel.get(model) ?? new VectorIndex<Entry>()
    this.vectorsByModel.set(model, vectors)
    return vectors
  }

  /** Removals are read after changes and ids are never reused, so a row that is deleted meanwhile cannot linger. */
  async catchUp(companyId: string): Promise<this> {
    await this.changes.drain(companyId, (row) => this.put(row))
    await this.removals.drain(companyId, ({ id }) => this.remove(id))
    const db = companyDb(companyId)
    const [categories, tunings] = await Promise.all([db.knowledgeCategory.findMany(), db.knowledgeTuning.findMany()])
    this.categories = new Map(categories.map(({ id, name }) => [id, name]))
    this.tunings = new Map(
      tunings.flatMap(({ vectorModel, baseline, blend }) =>
        baseline === null ? [] : [[vectorModel, { baseline, blend: blend ?? DEFAULT_BLEND }]],
      ),
    )
    return this
  }

  private put({ id, question, similar, answer, categoryId, sample, vector, vectorModel }: ChangedRow): void {
    const index = sample ? this.samples : this.real
    let entry = index.get(id)
    if (entry) this.forgetVector(entry)
    if (entry?.question !== question || entry.answer !== answer || entry.similar.join('\n') !== similar) {
      entry = { id, question, similar: splitSimilar(similar), answer, categoryId, sample: Boolean(sample) }
      index.set(entry)
    }
    entry.categoryId = categoryId
    if (vector && vectorModel) this.vectors(vectorModel).set(entry, new Int8Array(vector))
  }

  private remove(id: string): void {
    for (const index of [this.real, this.samples]) {
      const entry = index.get(id)
      if (!entry) continue
      this.forgetVector(entry)
      index.delete(id)
    }
  }

  private forgetVector(entry: Entry): void {
    for (const vectors of this.vectorsByModel.values()) vectors.delete(entry)
  }
}

/** The company's knowledge, at least as new as the request. */
export const replicaAt = revisionCache<Replica>(KNOWLEDGE, KNOWLEDGE, (companyId, previous) =>
  (previous && !previous.wasteful ? previous : new Replica()).catchUp(companyId),
)
