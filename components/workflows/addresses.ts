import type { DefinitionKind } from '@/lib/features/workflows/schema'

function withQuery(path: string, query: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []))
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path
}

export const executionHref = (
  id: string,
  at: { step?: string | null; attempt?: number; artifact?: string } = {},
): string => withQuery(`/workflows/executions/${id}`, at)

/** Without a name, a new one. */
export const definitionHref = (kind: DefinitionKind, name?: string): string =>
  withQuery('/workflows/library/edit', { kind, name })
