'use client'

import { type ReactNode, useState } from 'react'
import { Loaded } from '@/components/patterns'
import { useOperation, useT } from '@/components/shell'
import { Button, CodeBlock } from '@/components/ui'
import { sessionPage as m } from '@/lib/shared/messages/subagents-console'
import { TurnView } from './turn-view'

const WHILE_RUNNING_MS = 1000
const WHILE_IDLE_MS = 5000

/** The turns before the one numbered `before`, a page at a time, on request. */
function EarlierTurns({ id, before }: { id: string; before: number }): ReactNode {
  const t = useT()
  const [wanted, setWanted] = useState(false)
  const page = useOperation('sessions.get', { id, before }, { enabled: wanted && before > 1, keepPrevious: true })
  if (before <= 1) return null
  if (!wanted) return <Button onClick={() => setWanted(true)}>{t(m.earlier)}</Button>
  return (
    <Loaded query={page}>
      {({ turns }) => (
        <>
          <EarlierTurns id={id} before={turns[0]?.number ?? 1} />
          {turns.map((turn) => (
            <TurnView key={turn.number} turn={turn} />
          ))}
        </>
      )}
    </Loaded>
  )
}

/** A session's messages with their tool calls and usage, following it while it runs. */
export function SessionConversation({ sessionId: id }: { sessionId: string }): ReactNode {
  const t = useT()
  const session = useOperation(
    'sessions.get',
    { id },
    { refetchInterval: (data) => (data?.turns.at(-1)?.status === 'running' ? WHILE_RUNNING_MS : WHILE_IDLE_MS) },
  )
  return (
    <Loaded query={session}>
      {({ systemPrompt, turns }) => (
        <div className="min-w-0 space-y-6">
          {systemPrompt && (
            <details className="space-y-2">
              <summary className="cursor-pointer font-medium">{t(m.systemPrompt)}</summary>
              <CodeBlock code={systemPrompt} />
            </details>
          )}
          <EarlierTurns key={id} id={id} before={turns[0]?.number ?? 1} />
          {turns.map((turn) => (
            <TurnView key={turn.number} turn={turn} />
          ))}
          {turns.length === 0 && <p className="text-muted-foreground">{t(m.untitled)}</p>}
        </div>
      )}
    </Loaded>
  )
}
