'use client'

import { Search } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { EmptyState, Loaded, NoMatchState, Page, Pager, SearchFilter, Time, useList } from '@/components/patterns'
import { useOperation, useT } from '@/components/shell'
import { Badge } from '@/components/ui'
import { definitionHref, executionHref } from '@/components/workflows/addresses'
import { useTitles } from '@/components/workflows/use-titles'
import { execution, kindNames, viewer as m, monitor } from '@/lib/shared/messages/workflows-console'

const hitKinds = { task: monitor.task, output: execution.output, artifact: m.artifact }

interface HitProps {
  href: string
  kind: string
  title: string
  snippet: string
  terms: string[]
  time?: number
}

function Hit({ href, kind, title, snippet, terms, time }: HitProps): ReactNode {
  // Terms hold only letters and digits. Chinese ones overlap, so they are marked a character at a time.
  const pattern = terms.flatMap((term) => {
    const [first, second] = /^\p{Script=Han}{2}$/u.test(term) ? [...term] : []
    return second ? [`${first}(?=${second})`, `(?<=${first})${second}`] : term
  })
  const parts = snippet.split(new RegExp(`((?:${pattern.join('|')})+)`, 'i'))
  return (
    <li className="space-y-1 px-4 py-3">
      <div className="flex items-center gap-2">
        <Badge>{kind}</Badge>
        <Link href={href} prefetch={false} className="link min-w-0 truncate font-medium">
          {title}
        </Link>
        {time && (
          <span className="ml-auto text-muted-foreground text-xs">
            <Time value={time} as="relative" />
          </span>
        )}
      </div>
      <p className="wrap-anywhere text-muted-foreground">
        {parts.map((part, index) =>
          index % 2 ? (
            <mark key={index} className="rounded-sm bg-warning-soft text-foreground">
              {part}
            </mark>
          ) : (
            part
          ),
        )}
      </p>
    </li>
  )
}

export function SearchPage(): ReactNode {
  const t = useT()
  const titles = useTitles()
  const list = useList(['q'])
  const query = list.filters.q?.trim() ?? ''
  const results = useOperation(
    'workflows.search',
    { query, before: Number(list.cursor) || undefined },
    { enabled: query !== '', keepPrevious: true },
  )
  return (
    <Page narrow title={t(m.searchTitle)} description={t(m.searchIntro)}>
      <SearchFilter list={list} name="q" />
      {query === '' ? (
        <EmptyState icon={Search} title={t(m.searchPrompt)} description={t(m.searchHint)} />
      ) : (
        <Loaded query={results}>
          {({ definitions, hits, terms, next }) =>
            definitions.length + hits.length === 0 ? (
              <NoMatchState onClear={list.clear} />
            ) : (
              <>
                <ul className="divide-y rounded-lg border bg-surface">
                  {hits.map(({ id, kind, executionId, step, attempt, name, workflow, snippet, createdAt }) => (
                    <Hit
                      key={id}
                      href={executionHref(executionId, {
                        step,
                        attempt,
                        artifact: kind === 'artifact' ? id : undefined,
                      })}
                      kind={t(hitKinds[kind])}
                      title={[titles.workflow(workflow), step && titles.step(workflow, step), name]
                        .filter(Boolean)
                        .join(' / ')}
                      {...{ snippet, terms, time: createdAt }}
                    />
                  ))}
                  {definitions.map(({ kind, name, title, snippet }) => (
                    <Hit
                      key={`${kind}/${name}`}
                      href={definitionHref(kind, name)}
                      kind={t(kindNames[kind])}
                      title={title ?? name}
                      {...{ snippet, terms }}
                    />
                  ))}
                </ul>
                <Pager list={list} nextCursor={next ? String(next) : undefined} />
              </>
            )
          }
        </Loaded>
      )}
    </Page>
  )
}
