'use client'

import Link from 'next/link'
import type { ReactNode } from 'react'
import { Markdown } from '@/components/patterns'
import { useSession, useT } from '@/components/shell'
import { Spinner } from '@/components/ui'
import type { Source } from '@/lib/features/agents/schema'
import { agentsConsole as m } from '@/lib/shared/messages/agents-console'

export interface Turn {
  message: string
  /** Absent while it is awaited. */
  answer?: string
  sources?: Source[]
}

export function ChatTurn({ message, answer, sources = [] }: Turn): ReactNode {
  const t = useT()
  const { can } = useSession()
  return (
    <div className="space-y-3">
      <p className="wrap-anywhere ml-auto w-fit max-w-[85%] whitespace-pre-wrap rounded-lg bg-accent-soft px-3 py-2">
        <span className="sr-only">{t(m.you)}: </span>
        {message}
      </p>
      {answer === undefined ? (
        <Spinner />
      ) : (
        <div className="[&_p]:whitespace-pre-line">
          <Markdown>{answer}</Markdown>
        </div>
      )}
      {sources.length > 0 && (
        <div className="flex flex-wrap items-center gap-1.5 text-muted-foreground text-xs">
          {t(m.sources)}
          {sources.map(({ id, question }) => (
            <span key={id} title={question} className="max-w-full truncate rounded border bg-subtle px-1.5 py-1">
              {can('knowledge') ? (
                <Link href={`/knowledge?id=${id}`} className="link">
                  {question}
                </Link>
              ) : (
                question
              )}
            </span>
          ))}
        </div>
      )}
    </div>
  )
}
