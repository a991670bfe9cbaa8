'use client'

import { Search } from 'lucide-react'
import type { ReactNode } from 'react'
import { EmptyState, SearchFilter, useList } from '@/components/patterns'
import { useOperation, useT } from '@/components/shell'
import { Button, Select } from '@/components/ui'
import { knowledgeConsole as m } from '@/lib/shared/messages/knowledge-console'
import { SearchResults } from './search-results'

export function SearchTab(): ReactNode {
  const t = useT()
  const list = useList(['q', 'agent'])
  const agents = (useOperation('agents.list', {}).data?.items ?? []).filter(({ enabled }) => enabled)
  const query = list.filters.q?.trim()
  return (
    <div className="max-w-3xl space-y-3">
      <div className="flex flex-wrap gap-2 *:first:flex-1 *:first:basis-64">
        <SearchFilter list={list} name="q" label={t(m.queryLabel)} />
        {agents.length > 1 && (
          <Select
            aria-label={t(m.agent)}
            placeholder={t(m.defaultAgent)}
            options={agents.map(({ id, name }) => ({ value: id, label: name }))}
            value={list.filters.agent ?? ''}
            onChange={({ target }) => list.setFilter('agent', target.value)}
          />
        )}
      </div>
      {!query && <EmptyState icon={Search} title={t(m.searchIdle)} description={t(m.searchHint)} />}
      {query && (
        <SearchResults
          query={query}
          agentId={list.filters.agent}
          action={({ id }) => (
            <Button size="sm" onClick={() => list.select(id)}>
              {t(m.open)}
            </Button>
          )}
        />
      )}
    </div>
  )
}
