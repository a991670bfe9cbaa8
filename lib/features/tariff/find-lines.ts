import type { Translate } from '@/lib/shared/i18n'
import { tariffText as m } from '@/lib/shared/messages/tariff'
import { type Alias, findAlias } from './aliases'
import { codeInQuery } from './codes'
import type { Line } from './load-tariff'
import { formatCode } from './schema'
import type { TariffIndex } from './tariff-index'

export interface Found {
  lines: Line[]
  /** How many there are without the limit. */
  total: number
  notices: string[]
}

interface Search {
  index: TariffIndex<Line>
  aliases: ReadonlyMap<string, Alias>
  limit: number
  t: Translate
}

/** Everything under a prefix if it fits, else its own line and the level below. */
function outline({ index, limit }: Search, prefix: string): Omit<Found, 'notices'> {
  const all = index.under(prefix)
  const lines = all.length <= limit ? all : [index.get(prefix) ?? [], index.children(prefix)].flat()
  return { lines, total: all.length }
}

function byCode(search: Search, code: string): Found {
  const { index, t } = search
  const typed = outline(search, code)
  if (code.length % 2 === 1 && index.get(`0${code}`)) {
    const restored = outline(search, `0${code}`)
    const notices = [t(m.zeroRestored, { code: formatCode(`0${code}`) })]
    return { lines: [...restored.lines, ...typed.lines], total: restored.total + typed.total, notices }
  }
  if (typed.total > 0) return { ...typed, notices: [] }

  for (let length = Math.min(code.length - 1, 13); length >= 2; length--) {
    const prefix = code.slice(0, length)
    const near = outline(search, prefix)
    if (near.total === 0) continue
    const values = { code: formatCode(code), nearest: formatCode(prefix) }
    return { ...near, notices: [t(index.isLeaf(prefix) ? m.lessDetailed : m.siblings, values)] }
  }
  return { lines: [], total: 0, notices: [] }
}

function byWords({ index, aliases, limit, t }: Search, query: string): Found {
  const { matches, total } = index.search(query, limit)
  const worded = matches.map(({ line }) => line)
  const complete = matches[0]?.complete ?? false
  const hit = findAlias(aliases, query)
  // The tariff's own words for the whole query say more than an alias for the end of it.
  const alias = hit && (hit.exact || !complete) ? hit.alias : undefined
  const aliased = alias?.codes.flatMap((code) => index.leaves(code)) ?? []

  if (!alias || aliased.length === 0) {
    const notices = alias
      ? [t(m.aliasOutside, { term: alias.term, codes: alias.codes.map(formatCode).join(', ') })]
      : []
    return { lines: worded, total, notices: total > 0 && !complete ? [...notices, t(m.partial)] : notices }
  }
  // Among the alias's lines, those that also have the query's words come first.
  const ranked = [...worded.filter((line) => aliased.includes(line)), ...aliased, ...(complete ? worded : [])]
  const lines = [...new Set(ranked)]
  const notice = t(alias.origin === 'model' ? m.modelAlias : m.companyAlias, { term: alias.term })
  return { lines, total: Math.max(lines.length, complete ? total : 0), notices: [notice] }
}

export function findLines(search: Search, query: string): Found {
  const code = codeInQuery(query)
  const found = code ? byCode(search, code) : byWords(search, query)
  return { ...found, lines: found.lines.slice(0, search.limit) }
}
