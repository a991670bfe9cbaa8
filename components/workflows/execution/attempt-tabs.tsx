'use client'

import { type ReactNode, useState } from 'react'
import { Loaded } from '@/components/patterns'
import { useOperation, useSession, useT } from '@/components/shell'
import { SessionConversation } from '@/components/subagents/session-conversation'
import { Tabs } from '@/components/ui'
import { EventTable } from '@/components/workflows/event-table'
import { CodeView } from '@/components/workflows/viewer/code-view'
import { LongMarkdown } from '@/components/workflows/viewer/long-markdown'
import { execution as m } from '@/lib/shared/messages/workflows-console'
import { ArtifactTable } from './artifact-table'
import { Comparison } from './comparison'
import type { Attempt, Execution } from './types'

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
      {artifacts.length > 0 && <ArtifactTable artifacts={artifacts} onOpen={onOpenArtifact} />}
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
  const whileWaiting = contents.conversation ? 'conversation' : 'instructions'
  return <Tabs tabs={tabs} value={chosen ?? (hasOutput(attempt) ? 'output' : whileWaiting)} onChange={setChosen} />
}
