'use client'

import { Workflow } from 'lucide-react'
import { parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs'
import type { ReactNode } from 'react'
import { type Column, DataTable, EmptyState, Page, Stat, StatRow } from '@/components/patterns'
import { type OperationOutput, useFormat, useOperation, useT } from '@/components/shell'
import { Progress, Section, Segmented } from '@/components/ui'
import { EventTable } from '@/components/workflows/event-table'
import { StartRunDialog } from '@/components/workflows/start-run-dialog'
import { live } from '@/components/workflows/status'
import { useTitles } from '@/components/workflows/use-titles'
import { monitor as m, statusNames } from '@/lib/shared/messages/workflows-console'
import { ExecutionTable } from './execution-table'

type Overview = OperationOutput<'workflows.overview'>
type Totals = Overview['workflows'][number]

const periods = ['1', '7', '30', '365'] as const
const parameters = { days: parseAsStringLiteral(periods).withDefault('30'), workflow: parseAsString }

const finishedOf = ({ completed, failed, abandoned }: Totals): number => completed + failed + abandoned

function Figures({ overview }: { overview: Overview | undefined }): ReactNode {
  const t = useT()
  const format = useFormat()
  const sum = (of: (totals: Totals) => number): number =>
    overview?.workflows.reduce((total, one) => total + of(one), 0) ?? 0
  const finished = sum(finishedOf)
  return (
    <StatRow>
      <Stat
        label={t(statusNames.running)}
        value={overview && format.number(overview.running)}
        hint={overview?.paused ? t(m.pausedCount, { count: overview.paused }) : undefined}
      />
      <Stat label={t(statusNames.awaiting_approval)} value={overview && format.number(overview.waiting)} />
      <Stat label={t(m.runs)} value={overview && format.number(sum(({ runs }) => runs))} />
      <Stat
        label={t(m.successRate)}
        value={overview && (finished ? format.percent(sum(({ completed }) => completed) / finished) : '—')}
        hint={finished ? t(m.ofFinished, { count: finished }) : undefined}
      />
    </StatRow>
  )
}

function OpenRuns({ state }: { state: 'awaiting_approval' | 'running' }): ReactNode {
  const t = useT()
  const { data } = useOperation('workflows.list', { state, limit: 8 }, live)
  const rows = data?.items.filter(({ waiting }) => state !== 'running' || waiting === 0)
  if (!rows?.length) return null
  return (
    <Section title={t(statusNames[state])}>
      <ExecutionTable label={t(statusNames[state])} rows={rows} />
    </Section>
  )
}

export function MonitorPage(): ReactNode {
  const t = useT()
  const titles = useTitles()
  const format = useFormat()
  const [{ days, workflow }, set] = useQueryStates(parameters)
  const overview = useOperation(
    'workflows.overview',
    { days: Number(days), workflow: workflow ?? undefined },
    { ...live, keepPrevious: true },
  )
  const { workflows, steps = [], stepsOf } = overview.data ?? {}
  const slowest = Math.max(...steps.map(({ meanMs }) => meanMs ?? 0))
  const time = (milliseconds: number | null): string => (milliseconds === null ? '—' : format.duration(milliseconds))
  const durations: Column<Pick<Totals, 'meanMs' | 'maxMs'>>[] = [
    { header: t(m.mean), cell: (row) => time(row.meanMs), align: 'right' },
    { header: t(m.longest), cell: (row) => time(row.maxMs), align: 'right', hideBelow: 'sm' },
  ]
  const period = (
    <Segmented
      label={t(m.period)}
      value={days}
      onChange={(value) => set({ days: value })}
      options={periods.map((value) => ({ value, label: t(m.days, { days: Number(value) }) }))}
    />
  )

  return (
    <Page
      title={t(m.title)}
      description={t(m.intro)}
      actions={
        <>
          {period}
          <StartRunDialog />
        </>
      }
    >
      <Figures overview={overview.data} />
      <OpenRuns state="awaiting_approval" />
      <OpenRuns state="running" />
      <div className="grid gap-5 xl:auto-cols-fr xl:grid-flow-col">
        <Section title={t(m.byWorkflow)}>
          <DataTable<Totals>
            label={t(m.byWorkflow)}
            query={overview}
            rows={workflows}
            rowId={(row) => row.workflow}
            onOpen={(name) => set({ workflow: name })}
            empty={<EmptyState icon={Workflow} title={t(m.noRunsInPeriod)} description={t(m.noRunsHint)} />}
            columns={[
              { header: t(m.workflow), cell: (row) => titles.workflow(row.workflow), grow: true },
              { header: t(m.runs), cell: (row) => format.number(row.runs), align: 'right' },
              {
                header: t(m.successRate),
                cell: (row) => (finishedOf(row) ? format.percent(row.completed / finishedOf(row)) : '—'),
                align: 'right',
              },
              ...durations,
            ]}
          />
        </Section>
        {stepsOf && (
          <Section title={t(m.byStep, { workflow: titles.workflow(stepsOf) })}>
            <DataTable<Overview['steps'][number]>
              label={t(m.byStep, { workflow: titles.workflow(stepsOf) })}
              rows={steps}
              rowId={(row) => row.step}
              columns={[
                {
                  header: t(m.step),
                  cell: (row) => (
                    <>
                      {titles.step(stepsOf, row.step)}
                      <Progress label={t(m.mean)} value={row.meanMs ?? 0} max={slowest} />
                    </>
                  ),
                  grow: true,
                },
                { header: t(m.outputs), cell: (row) => format.number(row.outputs), align: 'right' },
                ...durations,
              ]}
            />
          </Section>
        )}
      </div>
      <Section title={t(m.telemetry)}>
        <EventTable />
      </Section>
    </Page>
  )
}
