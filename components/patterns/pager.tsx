'use client'

import { ChevronLeft, ChevronRight } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { useT } from '@/components/shell'
import { cn, IconButton } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import type { List } from './use-list'

/** Give one of these, whichever the operation answers with. */
export interface Paging {
  total?: number
  hasMore?: boolean
  nextCursor?: string | null
}

const COUNTED_AT_A_GLANCE = 10

export function Pager({ list, total, hasMore, nextCursor }: Paging & { list: List }): ReactNode {
  const t = useT()
  const bar = useRef<HTMLDivElement>(null)
  const { page, limit } = list
  const more = total === undefined ? Boolean(hasMore || nextCursor) : page * limit < total
  if (page === 1 && !more && (total ?? 0) <= COUNTED_AT_A_GLANCE) return null
  const range = total
    ? { from: Math.min(total, (page - 1) * limit + 1), to: Math.min(total, page * limit), total }
    : undefined
  // The buttons are under the last row, and the new page is read from its first.
  function turn(next: number, cursor?: string): void {
    list.turn(next, cursor)
    const rows = bar.current?.parentElement
    if (rows && rows.getBoundingClientRect().top < 0) rows.scrollIntoView()
  }
  return (
    <div
      ref={bar}
      className={cn(
        'flex items-center justify-end gap-1 text-muted-foreground text-xs tabular-nums',
        page === 1 && !more && '[&>button]:hidden',
      )}
    >
      <span className="mr-2">{range ? t(common.pageRange, range) : t(common.page, { page })}</span>
      <IconButton
        icon={ChevronLeft}
        size="sm"
        variant="secondary"
        label={t(common.previousPage)}
        disabled={page === 1}
        onClick={() => turn(page - 1)}
      />
      <IconButton
        icon={ChevronRight}
        size="sm"
        variant="secondary"
        label={t(common.nextPage)}
        disabled={!more}
        onClick={() => turn(page + 1, nextCursor ?? undefined)}
      />
    </div>
  )
}
