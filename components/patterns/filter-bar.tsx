'use client'

import { ListFilter } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useT } from '@/components/shell'
import { Button } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import type { List } from './use-list'

interface FilterBarProps {
  list?: List
  clearable: boolean
  actions?: ReactNode
  children?: ReactNode
}

/** On a phone, several filters would push the table off the screen, so `globals.css` keeps them behind a button. */
export function FilterBar({ list, clearable, actions, children }: FilterBarProps): ReactNode {
  const t = useT()
  const [expanded, setExpanded] = useState(Boolean(list?.filtered))
  return (
    <div className="filter-bar flex flex-wrap items-center gap-2">
      <Button
        icon={ListFilter}
        aria-expanded={expanded}
        onClick={() => setExpanded(!expanded)}
        className="filter-toggle"
      >
        {t(common.filters)}
      </Button>
      {children}
      {clearable && list?.filtered && (
        <Button variant="ghost" onClick={list.clear}>
          {t(common.clearFilters)}
        </Button>
      )}
      {actions && <div className="ml-auto flex items-center gap-2">{actions}</div>}
    </div>
  )
}
