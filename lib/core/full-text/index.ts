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

// Terms hold only letters and digits, so quoting them is enough to keep them from being read as operators.
const dialects = {
  sqlite: {
    expression: (terms: QueryTerm[]) => terms.map(({ term, prefix }) => `"${term}"${prefix ? '*' : ''}`).join(' '),
    select: `SELECT d."id", d."ref" FROM "SearchIndex" CROSS JOIN "SearchDocument" d ON d."id" = "SearchIndex".rowid
      WHERE "SearchIndex" MATCH ? AND d."companyId" = ? AND "SearchIndex".rowid < CAST(? AS INTEGER)
      ORDER BY "SearchIndex".rowid DESC LIMIT ?`,
  },
  postgresql: {
    expression: (terms: QueryTerm[]) => terms.map(({ term, prefix }) => `'${term}'${prefix ? ':*' : ''}`).join(' & '),
    select: `SELECT "id", "ref" FROM "SearchDocument"
      WHERE "vector" @@ ?::tsquery AND "companyId" = ? AND "id" < ? ORDER BY "id" DESC LIMIT ?`,
  },
}

export const MAX_DOCUMENT_ID = 2 ** 31 - 1

/** The newest documents that have every term. Pass the last hit's id as `before` for the next page. */
export async function searchDocuments(
  shelf: Shelf,
  query: readonly QueryTerm[],
  limit: number,
  before = MAX_DOCUMENT_ID,
): Promise<{ id: number; ref: string }[]> {
  if (query.length === 0) return []
  const { expression, select } = dialects[dialect()]
  const terms = [...query, { term: scopeTerm(shelf), prefix: false }]
  return sql.all(select, [expression(terms), shelf.companyId, before, limit])
}
