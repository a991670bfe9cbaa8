'use client'

import type { ReactNode } from 'react'
import { Page, SearchFilter, SelectFilter, useList } from '@/components/patterns'
import { useOperation, useT } from '@/components/shell'
import { StartRunDialog } from '@/components/workflows/start-run-dialog'
import { live } from '@/components/workflows/status'
import { executionStates } from '@/lib/features/workflows/schema'
import { common } from '@/lib/shared/messages/common'
import { monitor as m, statusNames } from '@/lib/shared/messages/workflows-console'
import { ExecutionTable } from './execution-table'

const states = ['awaiting_approval', ...executionStates] as const

export function ExecutionsPage(): ReactNode {
  const t = useT()
  const list = useList(['search', 'state', 'workflow'])
  const state = states.find((known) => known === list.filters.state)
  const executions = useOperation(
    'workflows.list',
    { ...list.filters, state, before: list.cursor, limit: list.limit },
    { ...live, keepPrevious: true },
  )
  const workflows = useOperation('library.list', {}).data?.filter(({ kind }) => kind === 'workflow') ?? []
  return (
    <Page title={t(m.executions)} description={t(m.executionsIntro)} actions={<StartRunDialog />}>
      <ExecutionTable
        label={t(m.executions)}
        list={list}
        query={executions}
        rows={executions.data?.items}
        nextCursor={executions.data?.next}
        filters={
          <>
            <SearchFilter list={list} name="search" label={t(m.findExecution)} />
            <SelectFilter
              list={list}
              name="state"
              label={t(common.status)}
              options={states.map((value) => ({ value, label: t(statusNames[value]) }))}
            />
            <SelectFilter
              list={list}
              name="workflow"
              label={t(m.workflow)}
              options={workflows.map(({ name, title }) => ({ value: name, label: title ?? name }))}
            />
          </>
        }
      />
    </Page>
  )
}
