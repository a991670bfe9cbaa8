'use client'

import { useParams } from 'next/navigation'
import { parseAsInteger, parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs'
import { type ReactNode, useEffect } from 'react'
import { DescriptionList, Loaded, Page, Time } from '@/components/patterns'
import { usePhone } from '@/components/patterns/use-phone'
import { useFormat, useOperation, useT } from '@/components/shell'
import { Card, Code, CodeBlock, Notice, Tabs } from '@/components/ui'
import { EventTable } from '@/components/workflows/event-table'
import { live, StatusBadge, shownState } from '@/components/workflows/status'
import { StepGraph } from '@/components/workflows/step-graph'
import { useTitles } from '@/components/workflows/use-titles'
import { ArtifactDrawer } from '@/components/workflows/viewer/artifact-drawer'
import { common } from '@/lib/shared/messages/common'
import { execution as m, monitor } from '@/lib/shared/messages/workflows-console'
import { ArtifactTable } from './artifact-table'
import { describeUsage } from './describe-usage'
import { RunControls } from './run-controls'
import { StepPanel } from './step-panel'
import { Timeline } from './timeline'
import type { Execution, Step } from './types'

const parameters = {
  view: parseAsStringLiteral(['graph', 'timeline', 'artifacts', 'events']).withDefault('graph'),
  step: parseAsString,
  attempt: parseAsInteger,
  artifact: parseAsString,
}

/** Until a step is chosen, the page follows the one that most needs a look. */
const stepToWatch = (steps: Step[]): Step | undefined =>
  ['awaiting_approval', 'failed', 'running']
    .map((wanted) => steps.find(({ status }) => status === wanted))
    .find(Boolean) ??
  steps.findLast(({ status }) => status === 'completed') ??
  steps[0]

function Facts({
  handle,
  startedBy,
  createdAt,
  durationMs,
  root,
  tokens,
  cost,
  tokenBudget,
  task,
}: Execution): ReactNode {
  const t = useT()
  const format = useFormat()
  return (
    <Card>
      <div className="grid gap-x-8 gap-y-3 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <div>
          <p className="text-muted-foreground">{t(monitor.task)}</p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long task */}
          <p tabIndex={0} className="wrap-anywhere mt-1 max-h-32 overflow-y-auto whitespace-pre-wrap">
            {task || '—'}
          </p>
        </div>
        <DescriptionList
          items={[
            [t(m.id), <Code key="id">{handle}</Code>],
            [t(monitor.startedBy), startedBy],
            [t(common.created), <Time key="at" value={createdAt} />],
            durationMs !== null && [t(monitor.duration), format.duration(durationMs)],
            root !== null && [t(m.folder), root],
            tokens > 0 && [t(m.usage), describeUsage(t, format, { tokens, cost })],
            tokenBudget !== null && [t(monitor.tokenBudget), format.number(tokenBudget)],
          ]}
        />
      </div>
    </Card>
  )
}

function Run({ execution, now }: { execution: Execution; now: number }): ReactNode {
  const t = useT()
  const titles = useTitles()
  const onPhone = usePhone()
  const [at, go] = useQueryStates(parameters)
  const step = execution.steps.find(({ phase }) => phase === at.step) ?? stepToWatch(execution.steps)
  const attempts = execution.attempts.filter((one) => one.step === step?.phase)
  const attempt = attempts.find(({ number }) => number === at.attempt) ?? attempts.at(-1)
  const select = (name: string, number?: number): void => void go({ step: name, attempt: number ?? null })
  const openArtifact = (artifact: string): void => void go({ artifact })

  // The page stops following here. Otherwise another step's Approve button could slide under the pointer.
  const waitingStep = step?.status === 'awaiting_approval' ? step.phase : undefined
  useEffect(() => {
    if (waitingStep) go({ step: waitingStep })
  }, [waitingStep, go])

  const titled = execution.steps.map((one) => ({ ...one, title: titles.step(execution.workflow, one.phase) }))
  const views = {
    graph: <StepGraph narrow={onPhone} steps={titled} selected={step?.phase} onSelect={select} />,
    timeline: <Timeline execution={execution} now={now} selected={attempt} onSelect={select} />,
    artifacts: <ArtifactTable workflow={execution.workflow} artifacts={execution.artifacts} onOpen={openArtifact} />,
    events: <EventTable executionId={execution.id} />,
  }
  const names = Object.keys(views) as (keyof typeof views)[]
  return (
    <>
      {execution.state === 'idle' && <CodeBlock title={t(m.pickUp)} code={execution.pickUpPrompt} />}
      <Facts {...execution} />
      <Tabs
        value={at.view}
        onChange={(view) => go({ view })}
        tabs={names.map((value) => ({ value, label: t(m[value]), content: views[value] }))}
      />
      {step && (at.view === 'graph' || at.view === 'timeline') && (
        <StepPanel
          execution={execution}
          step={step}
          attempt={attempt}
          onSelect={select}
          onOpenArtifact={openArtifact}
        />
      )}
      {at.artifact && (
        <ArtifactDrawer workflow={execution.workflow} id={at.artifact} onClose={() => go({ artifact: null })} />
      )}
    </>
  )
}

export function ExecutionPage(): ReactNode {
  const t = useT()
  const titles = useTitles()
  const { id } = useParams<{ id: string }>()
  const query = useOperation('workflows.get', { id }, live)
  const { data, error } = query
  const summary = data && (
    <span className="flex items-center gap-2 tabular-nums">
      <StatusBadge status={shownState(data)} /> {data.stepsDone}/{data.stepsTotal}
    </span>
  )
  return (
    <Page
      title={data ? titles.workflow(data.workflow) : t(monitor.executions)}
      description={summary}
      actions={data && <RunControls {...data} />}
    >
      {data && error && <Notice tone="warning">{error.message}</Notice>}
      <Loaded query={query}>{(execution) => <Run execution={execution} now={query.dataUpdatedAt} />}</Loaded>
    </Page>
  )
}
