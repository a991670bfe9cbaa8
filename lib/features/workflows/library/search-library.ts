import { hasTerm, indexTerms, type QueryTerm, queryTerms } from '@/lib/core/full-text'
import type { WorkflowDefinition } from '@/lib/features/workflows/definitions/types'
import type { Entry, Library } from './library'

const termsOfEntry = new WeakMap<Entry, string[]>()

export const searchLibrary = (library: Library, query: readonly QueryTerm[]): Entry[] =>
  library.entries.filter((entry) => {
    const terms = termsOfEntry.get(entry) ?? indexTerms(entry.source)
    termsOfEntry.set(entry, terms)
    return query.length > 0 && query.every((term) => hasTerm(terms, term))
  })

/** A need is put in a sentence, so any word may match. Rare words count for more, and labels for more than prose. */
export function rankWorkflows(workflows: readonly WorkflowDefinition[], need: string): WorkflowDefinition[] {
  const candidates = workflows.map((workflow) => ({
    workflow,
    names: indexTerms([workflow.name, workflow.title].join(' ')),
    labels: indexTerms([...workflow.tags, ...workflow.keywords].join(' ')),
    prose: indexTerms(workflow.description),
    score: 0,
  }))
  for (const { term, prefix } of queryTerms(need)) {
    const fits = (terms: string[]): boolean =>
      hasTerm(terms, { term, prefix }) || terms.some((own) => own.length > 2 && term.startsWith(own))
    const weights = candidates.map(
      ({ names, labels, prose }) => 8 * [names, labels].filter(fits).length + Number(term.length > 1 && fits(prose)),
    )
    const matching = weights.filter(Boolean).length
    for (const [index, candidate] of candidates.entries()) candidate.score += (weights[index] ?? 0) / (matching || 1)
  }
  return candidates
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ workflow }) => workflow)
}
