'use client'

import { type ReactNode, useState } from 'react'
import { Loaded } from '@/components/patterns'
import { useOperation, useSession, useT } from '@/components/shell'
import { SessionConversation } from '@/components/subagents/session-conversation'
import { Select, Tabs } from '@/components/ui'
import { EventTable } from '@/components/workflows/event-table'
import { CodeView } from '@/components/workflows/viewer/code-view'
import { LongMarkdown } from '@/components/workflows/viewer/long-markdown'
import { execution as m } from '@/lib/shared/messages/workflows-console'
import { ArtifactTable } from './artifact-table'
import type { Attempt, Execution } from './types'

function Comparison({
  executionId,
  attempt,
  others,
}: {
  executionId: string
  attempt: Attempt
  others: number[]
}): ReactNode {
  const t = useT()
  const [other, setOther] = useState(others.findLast((number) => number < attempt.number) ?? others[0] ?? 1)
  const [from, to] = [Math.min(other, attempt.number), Math.max(other, attempt.number)]
  const comparison = useOperation('workflows.compare', { executionId, step: attempt.step, from, to })
  return (
    <>
      <Select
        aria-label={t(m.compareWith)}
        value={other}
        onChange={(event) => setOther(Number(event.target.value))}
        options={others.map((number) => ({
          value: String(number),
          label: `${t(m.compareWith)}: ${t(m.attemptNumber, { number })}`,
        }))}
        className="w-60"
      />
      <Loaded query={comparison}>
        {({ patch }) =>
          patch ? (
            <CodeView text={patch} language="diff" />
          ) : (
            <p className="text-muted-foreground">{t(m.noDifference)}</p>
          )
        }
      </Loaded>
    </>
  )
}

interface AttemptTabsProps {
  execution: Execution
  attempt: Attempt
  onOpenArtifact: (id: string) => void
}

const hasOutput = ({ durationMs }: Attempt): boolean => durationMs !== null

export function AttemptTabs({ execution, attempt, onOpenArtifact }: AttemptTabsProps): ReactNode {
  const t = useT()
  const { can } = useSession()
  const { step, number, sessionId } = attempt
  const [chosen, setChosen] = useState<string>()
  const detail = useOperation(
    'workflows.attempt',
    { executionId: execution.id, step, attempt: number },
    // Nothing here changes but the output's arrival, which the execution's own polling reports.
    { refetchInterval: (data) => hasOutput(attempt) && data?.output === null && 100 },
  )
  const artifacts = execution.artifacts.filter((one) => one.step === step && one.attempt === number)
  const others = execution.attempts
    .filter((one) => one.step === step && one !== attempt && hasOutput(one))
    .map((one) => one.number)

  const output = (
    <>
      <Loaded query={detail}>
        {(data) =>
          data.output ? <LongMarkdown text={data.output} /> : <p className="text-muted-foreground">{t(m.noOutput)}</p>
        }
      </Loaded>
      {artifacts.length > 0 && (
        <ArtifactTable workflow={execution.workflow} artifacts={artifacts} onOpen={onOpenArtifact} />
      )}
    </>
  )
  const contents = {
    output,
    instructions: <Loaded query={detail}>{(data) => <CodeView text={data.instructions} />}</Loaded>,
    agent: <Loaded query={detail}>{(data) => <LongMarkdown text={data.agentContent} />}</Loaded>,
    conversation: sessionId && can('subagents', 'audit') && <SessionConversation sessionId={sessionId} />,
    compare: hasOutput(attempt) && others.length > 0 && (
      <Comparison executionId={execution.id} attempt={attempt} others={others} />
    ),
    events: <EventTable executionId={execution.id} step={step} />,
  }
  const tabs = Object.entries(contents).flatMap(([value, content]) =>
    content ? { value, label: t(m[value as keyof typeof contents]), content } : [],
  )
  return <Tabs tabs={tabs} value={chosen ?? (hasOutput(attempt) ? 'output' : 'instructions')} onChange={setChosen} />
}
