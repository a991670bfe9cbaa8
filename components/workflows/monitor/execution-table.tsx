'use client'

import { Workflow } from 'lucide-react'
import { useRouter } from 'next/navigation'
import type { ComponentProps, ReactNode } from 'react'
import { DataTable, EmptyState, Time } from '@/components/patterns'
import { type OperationOutput, useFormat, useT } from '@/components/shell'
import { Progress } from '@/components/ui'
import { executionHref } from '@/components/workflows/addresses'
import { StatusBadge, shownState } from '@/components/workflows/status'
import { useTitles } from '@/components/workflows/use-titles'
import { common } from '@/lib/shared/messages/common'
import { monitor as m } from '@/lib/shared/messages/workflows-console'

type Row = OperationOutput<'workflows.list'>['items'][number]

export function ExecutionTable(props: Omit<ComponentProps<typeof DataTable<Row>>, 'columns'>): ReactNode {
  const t = useT()
  const titles = useTitles()
  const format = useFormat()
  const router = useRouter()
  return (
    <DataTable<Row>
      {...props}
      onOpen={(id) => router.push(executionHref(id))}
      empty={<EmptyState icon={Workflow} title={t(m.noRuns)} description={t(m.noRunsHint)} />}
      columns={[
        { header: t(m.workflow), cell: (row) => titles.workflow(row.workflow) },
        { header: t(common.status), cell: (row) => <StatusBadge status={shownState(row)} /> },
        {
          header: t(m.task),
          cell: (row) => row.title || <span className="text-muted-foreground">{row.handle}</span>,
          grow: true,
          fold: true,
        },
        {
          header: t(m.progress),
          cell: (row) => (
            <div className="flex items-center gap-2 tabular-nums">
              <Progress label={t(m.progress)} value={row.stepsDone} max={row.stepsTotal} className="w-12" />
              {row.stepsDone}/{row.stepsTotal}
              <span className="max-w-36 truncate text-muted-foreground">
                {row.currentStep && titles.step(row.workflow, row.currentStep)}
              </span>
            </div>
          ),
          hideBelow: 'md',
        },
        { header: t(m.startedBy), cell: (row) => row.startedBy, hideBelow: 'xl', className: 'max-w-40 truncate' },
        {
          header: t(m.duration),
          cell: (row) => (row.durationMs === null ? '—' : format.duration(row.durationMs)),
          align: 'right',
          hideBelow: 'lg',
        },
        { header: t(common.created), cell: (row) => <Time value={row.createdAt} as="relative" />, hideBelow: 'sm' },
      ]}
    />
  )
}
