import builtIn from '@/content/tariff-aliases.json'
import { isHan, wordsOf } from './words'

export interface Alias {
  term: string
  /** Empty when the company has switched a built-in alias off. */
  codes: readonly string[]
  origin: 'model' | 'company'
}

/** "T-Shirts" and "t shirt" are one alias. */
export const aliasKey = (term: string): string => wordsOf(term).join('')

const builtInAliases = new Map(
  Object.entries(builtIn.aliases).flatMap(([codes, terms]) =>
    terms
      .split(', ')
      .map((term): [string, Alias] => [aliasKey(term), { term, codes: codes.split(' '), origin: 'model' }]),
  ),
)

/** The built-in list with a company's own entries laid over it, by key. */
export const mergeAliases = (own: readonly Omit<Alias, 'origin'>[]): Map<string, Alias> =>
  new Map([...builtInAliases, ...own.map((alias) => [aliasKey(alias.term), { ...alias, origin: 'company' }] as const)])

export const isBuiltInAlias = (term: string): boolean => builtInAliases.has(aliasKey(term))

/**
 * The alias that is the whole query, else the longest that ends it. Both languages put the thing itself last: a
 * "gaming laptop" is a laptop, but a "laptop bag", a "bag for laptop" and a 手机壳 are not.
 */
export function findAlias(
  aliases: ReadonlyMap<string, Alias>,
  query: string,
): { alias: Alias; exact: boolean } | undefined {
  const usable = (key: string) => (aliases.get(key)?.codes.length ? aliases.get(key) : undefined)
  const whole = usable(aliasKey(query))
  if (whole) return { alias: whole, exact: true }

  const [subject = ''] = query.split(/\s(?:for|with|of|in)\s|[(（]/i)
  const parts = wordsOf(subject).flatMap((word) => (isHan(word) ? [...word] : [word]))
  for (let from = Math.max(0, parts.length - 12); from < parts.length; from++) {
    const ending = parts.slice(from).join('')
    const alias = ending.length > 1 ? usable(ending) : undefined
    if (alias) return { alias, exact: false }
  }
  return undefined
}
