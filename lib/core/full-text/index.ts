import { hash } from 'node:crypto'
import { dialect, sql } from '@/lib/core/db'
import { indexTerms, type QueryTerm } from './terms'

export { hasTerm, indexTerms, type QueryTerm, queryTerms, snippet } from './terms'

export interface Shelf {
  companyId: string
  /** Such as an owner. In a search, leave it out to look in the whole company. */
  scope?: string
}

// Scopes are terms too, so that the index narrows by them. No word of a text can hold the section sign.
const scopeTerm = ({ companyId, scope = '' }: Shelf): string =>
  `§${hash('sha1', `${companyId}/${scope}`, 'hex').slice(0, 20)}`

/** A row for the SearchDocument table: store it in the transaction that stores the text. `ref` is what a search returns. */
export function searchDocument(
  shelf: Required<Shelf>,
  ref: string,
  text: string,
): { companyId: string; ref: string; terms: string } {
  const { companyId } = shelf
  return { companyId, ref, terms: [scopeTerm({ companyId }), scopeTerm(shelf), ...indexTerms(text)].join(' ') }
}

interface Hit {
  id: number
  ref: string
}

type Search = (terms: QueryTerm[], bounds: [companyId: string, before: number, limit: number]) => Promise<Hit[]>

// Terms hold only letters and digits, so quoting them is enough to keep them from being read as operators.
const searchSqlite: Search = (terms, bounds) =>
  sql.all(
    `SELECT d."id", d."ref" FROM "SearchIndex" CROSS JOIN "SearchDocument" d ON d."id" = "SearchIndex".rowid
      WHERE "SearchIndex" MATCH ? AND d."companyId" = ? AND "SearchIndex".rowid < CAST(? AS INTEGER)
      ORDER BY "SearchIndex".rowid DESC LIMIT ?`,
    [terms.map(({ term, prefix }) => `"${term}"${prefix ? '*' : ''}`).join(' '), ...bounds],
  )

const RECENT_DOCUMENTS = 2000

/**
 * A GIN index has no order, so it is slow for a common word, and walking back from the newest row is slow for a rare
 * one. The planner cannot tell them apart. So this walks back a little, and takes the index if that did not fill the page.
 */
const searchPostgres: Search = async (terms, [companyId, before, limit]) => {
  const values = [
    before,
    terms.map(({ term, prefix }) => `'${term}'${prefix ? ':*' : ''}`).join(' & '),
    companyId,
    limit,
  ]
  const older = '"SearchDocument" WHERE "id" < ?'
  const matching = '"vector" @@ ?::tsquery AND "companyId" = ?'
  const recent = await sql.all<Hit>(
    `SELECT "id", "ref" FROM (SELECT * FROM ${older} ORDER BY "id" DESC LIMIT ${RECENT_DOCUMENTS}) recent
      WHERE ${matching} ORDER BY "id" DESC LIMIT ?`,
    values,
  )
  if (recent.length === limit) return recent
  return sql.all(`SELECT "id", "ref" FROM ${older} AND ${matching} ORDER BY "id" + 0 DESC LIMIT ?`, values)
}

export const MAX_DOCUMENT_ID = 2 ** 31 - 1

/** The newest documents that have every term. Pass the last hit's id as `before` for the next page. */
export async function searchDocuments(
  shelf: Shelf,
  query: readonly QueryTerm[],
  limit: number,
  before = MAX_DOCUMENT_ID,
): Promise<Hit[]> {
  if (query.length === 0) return []
  const search = dialect() === 'sqlite' ? searchSqlite : searchPostgres
  return search([...query, { term: scopeTerm(shelf), prefix: false }], [shelf.companyId, before, limit])
}
