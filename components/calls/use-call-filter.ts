'use client'

import { parseAsBoolean, useQueryState } from 'nuqs'
import { type List, useList } from '@/components/patterns'
import { type OperationInput, useFormat } from '@/components/shell'

const names = ['from', 'to', 'keyId', 'memberId', 'tool', 'source', 'status'] as const

interface CallFilter {
  list: List<(typeof names)[number]>
  filter: Omit<OperationInput<'calls.export'>, 'format'>
  live: boolean
  setLive: (live: boolean) => void
}

/** Which calls the address asks for; with `memberId`, only that member's. */
export function useCallFilter(memberId?: string): CallFilter {
  const format = useFormat()
  const [live, setLive] = useQueryState('live', parseAsBoolean.withDefault(true))
  const list = useList(names, { limit: memberId ? 20 : 50 })
  const { from, to, ...chosen } = list.filters
  // The server checks what the address holds, and names a value that it does not know.
  const filter = {
    ...chosen,
    ...(memberId && { memberId }),
    from: from && format.instant(from),
    to: to && format.instant(to),
  } as CallFilter['filter']
  return { list, filter, live, setLive }
}
