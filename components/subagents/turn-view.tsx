'use client'

import { type ReactNode, useState } from 'react'
import { Markdown, Time } from '@/components/patterns'
import { useFormat, useT } from '@/components/shell'
import { Badge, Button, CodeBlock, Notice, Spinner } from '@/components/ui'
import type { ChatMessage, ToolCall } from '@/lib/features/models/schema'
import type { SessionTurn } from '@/lib/features/subagents/schema'
import { sessionPage as m } from '@/lib/shared/messages/subagents-console'

const PREVIEW_CHARACTERS = 600

function Question({ text }: { text: string }): ReactNode {
  const t = useT()
  const [whole, setWhole] = useState(text.length <= PREVIEW_CHARACTERS)
  return (
    <div className="wrap-anywhere space-y-2 whitespace-pre-wrap rounded-lg bg-muted px-3 py-2">
      <p>{whole ? text : `${text.slice(0, PREVIEW_CHARACTERS)}…`}</p>
      {!whole && (
        <Button size="sm" onClick={() => setWhole(true)}>
          {t(m.showAll)}
        </Button>
      )}
    </div>
  )
}

function CallView({ call, result }: { call: ToolCall; result: ChatMessage | undefined }): ReactNode {
  const t = useT()
  return (
    <details className="rounded-md border">
      <summary className="cursor-pointer truncate px-3 py-1.5 font-mono text-xs leading-5">
        {result?.role === 'tool' && result.isError && (
          <Badge tone="danger" className="mr-2">
            {t(m.callFailed)}
          </Badge>
        )}
        <span className="font-semibold">{call.name}</span>{' '}
        <span className="text-muted-foreground">{call.arguments.slice(0, 200)}</span>
      </summary>
      <div className="space-y-2 border-t p-2">
        <CodeBlock title={t(m.arguments)} code={call.arguments} />
        {result && <CodeBlock title={t(m.result)} code={result.content} />}
      </div>
    </details>
  )
}

export function TurnView({ turn }: { turn: SessionTurn }): ReactNode {
  const t = useT()
  const format = useFormat()
  const { messages, usage } = turn
  const facts = [
    turn.model,
    usage.inputTokens > 0 && t(m.tokensInOut, { input: usage.inputTokens, output: usage.outputTokens }),
    usage.cost > 0 && `${t(m.cost)} ${format.number(usage.cost, 6)}`,
  ]
  // A message's results follow it, in the order of its calls.
  const replies = messages.flatMap((message, at) => (message.role === 'assistant' ? [{ ...message, at }] : []))
  return (
    <article className="min-w-0 space-y-2">
      <p className="text-muted-foreground text-xs">
        <span className="font-medium text-foreground">{t(m.caller)}</span> · <Time value={turn.startedAt} />
      </p>
      <Question text={messages[0]?.content ?? ''} />
      <p className="pt-1 text-muted-foreground text-xs">
        <span className="font-medium text-foreground">{t(m.agent)}</span>
        {facts.map((fact) => fact && ` · ${fact}`)}
      </p>
      {replies.map(({ at, content, toolCalls = [] }) => (
        <div key={at} className="space-y-2">
          {content && <Markdown>{content}</Markdown>}
          {toolCalls.map((call, index) => (
            <CallView key={call.id} call={call} result={messages[at + 1 + index]} />
          ))}
        </div>
      ))}
      {turn.notices.map((notice) => (
        <Notice key={notice} tone="warning">
          {notice}
        </Notice>
      ))}
      {turn.error && <Notice tone="danger">{turn.error}</Notice>}
      {turn.status === 'running' && (
        <p className="flex items-center gap-2 text-muted-foreground">
          <Spinner /> {t(m.working)}
        </p>
      )}
    </article>
  )
}
