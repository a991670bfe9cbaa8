'use client'

import { parseAsArrayOf, parseAsInteger, parseAsString, useQueryStates } from 'nuqs'

export interface List<Filter extends string = string> {
  /** Only the filters that are set, ready to spread into an operation's input. */
  filters: Partial<Record<Filter, string>>
  filtered: boolean
  setFilter(name: Filter, value: string): void
  clear(): void
  /** From 1. */
  page: number
  limit: number
  /** Where this page starts, for an operation that pages by cursor. */
  cursor: string | undefined
  turn(page: number, cursor?: string): void
  /** The id of the row whose drawer is open. */
  selected: string | null
  select(id: string | null): void
}

interface ListOptions {
  limit?: number
  /** Keeps the parameters of two lists on one page apart. */
  prefix?: string
}

const position = {
  page: parseAsInteger.withDefault(1),
  cursors: parseAsArrayOf(parseAsString).withDefault([]),
  id: parseAsString,
}

/** A list's filters, page and selected row, kept in the address so that a view can be shared and reloaded. */
export function useList<const Filter extends string = never>(
  names: readonly Filter[] = [],
  { limit = 50, prefix = '' }: ListOptions = {},
): List<Filter> {
  const prefixed = (keys: readonly string[]) => ({
    urlKeys: Object.fromEntries(keys.map((key) => [key, prefix + key])),
  })
  const [values, setValues] = useQueryStates(
    Object.fromEntries(names.map((name) => [name, parseAsString])),
    prefixed(names),
  )
  const [{ page, cursors, id }, setPosition] = useQueryStates(position, prefixed(Object.keys(position)))
  const set = Object.entries(values).filter(([, value]) => value)
  const rewind = () => setPosition({ page: null, cursors: null })
  return {
    filters: Object.fromEntries(set) as List<Filter>['filters'],
    filtered: set.length > 0,
    setFilter(name, value) {
      setValues({ [name]: value || null })
      rewind()
    },
    clear() {
      setValues(null)
      rewind()
    },
    page: Math.max(1, page),
    limit,
    cursor: cursors.at(-1),
    turn: (next, cursor) =>
      setPosition({ page: next, cursors: cursor ? [...cursors, cursor] : cursors.slice(0, next - 1) }),
    selected: id,
    select: (next) => setPosition({ id: next }),
  }
}
