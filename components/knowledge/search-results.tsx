'use client'

import { SearchX } from 'lucide-react'
import type { ReactNode } from 'react'
import { EmptyState, Loaded } from '@/components/patterns'
import { useOperation, useT } from '@/components/shell'
import { Badge, Notice } from '@/components/ui'
import { type FoundEntry, WEAK_SCORE } from '@/lib/features/knowledge/schema'
import { knowledgeConsole as m } from '@/lib/shared/messages/knowledge-console'

export function Score({ score }: { score: number | null }): ReactNode {
  const t = useT()
  if (score === null) return null
  return (
    <Badge tone={score >= WEAK_SCORE ? 'accent' : 'neutral'}>
      <span className="sr-only">{t(m.score)} </span>
      <span className="tabular-nums">{score.toFixed(2)}</span>
    </Badge>
  )
}

interface SearchResultsProps {
  query: string
  agentId?: string
  action: (item: FoundEntry) => ReactNode
}

export function SearchResults({ query, agentId, action }: SearchResultsProps): ReactNode {
  const t = useT()
  const search = useOperation('knowledge.search', { query, agent_id: agentId, top_k: 10 }, { keepPrevious: true })
  return (
    <Loaded query={search}>
      {({ items, degraded }) => (
        <>
          {degraded && <Notice tone="warning">{t(m.degraded)}</Notice>}
          {items.length === 0 && (
            <EmptyState icon={SearchX} title={t(m.nothingFound)} description={t(m.nothingFoundHint)} />
          )}
          <ol className="divide-y rounded-lg border bg-surface empty:hidden">
            {items.map((item) => (
              <li key={item.id} className="flex items-start gap-3 p-3">
                <Score score={item.score} />
                <div className="wrap-anywhere min-w-0 flex-1">
                  <p className="flex flex-wrap items-center gap-x-2 font-medium">
                    {item.question}
                    {item.category && <Badge>{item.category}</Badge>}
                    {item.sample && <Badge>{t(m.sample)}</Badge>}
                  </p>
                  <p className="line-clamp-2 text-muted-foreground">{item.answer}</p>
                </div>
                {action(item)}
              </li>
            ))}
          </ol>
        </>
      )}
    </Loaded>
  )
}
