'use client'

import Link from 'next/link'
import type { ReactNode } from 'react'
import { type Column, DataTable, SelectFilter, Time, useList } from '@/components/patterns'
import { type OperationOutput, useFormat, useOperation, useT } from '@/components/shell'
import { Badge, type Tone } from '@/components/ui'
import { type EventType, eventTypes } from '@/lib/features/workflows/schema'
import { common } from '@/lib/shared/messages/common'
import { eventNames, execution, monitor as m, statusNames } from '@/lib/shared/messages/workflows-console'
import { executionHref } from './addresses'
import { live, type Status, wordReason } from './status'
import { useTitles } from './use-titles'

type Event = OperationOutput<'workflows.events'>['items'][number]

const tones: Partial<Record<EventType, Tone>> = {
  workflow_completed: 'success',
  approval_granted: 'success',
  approval_requested: 'warning',
  approval_sent_back: 'warning',
  changes_requested: 'warning',
  workflow_failed: 'danger',
  step_failed: 'danger',
  error: 'danger',
}

function Details({ workflow, metadata }: Event): ReactNode {
  const { attempt, from, to, duration_ms, name, goto, by, comment, reason } = metadata
  const t = useT()
  const titles = useTitles()
  const format = useFormat()
  const parts = [
    Number(attempt) > 1 && t(execution.attemptNumber, { number: Number(attempt) }),
    to && [from, to].map((state) => t(statusNames[state as Status])).join(' → '),
    duration_ms !== undefined && format.duration(Number(duration_ms)),
    goto && `→ ${titles.step(workflow, String(goto))}`,
    ...[name, by, comment],
    reason && wordReason(t, String(reason)),
  ]
  const text = parts.filter(Boolean).join(' · ')
  return (
    <span title={text} className="text-muted-foreground">
      {text}
    </span>
  )
}

/** The events of one step, of one execution, or of all that the member may see. The first page follows them live. */
export function EventTable({ executionId, step }: { executionId?: string; step?: string }): ReactNode {
  const t = useT()
  const titles = useTitles()
  const list = useList(['type'], { limit: executionId ? 50 : 15, prefix: step ? `${step}.` : 'events.' })
  const type = eventTypes.find((known) => known === list.filters.type)
  const events = useOperation(
    'workflows.events',
    { executionId, step, type, before: list.cursor, limit: list.limit },
    { ...live, keepPrevious: true },
  )
  const run: Column<Event> = {
    header: t(m.workflow),
    cell: (event) => (
      <Link href={executionHref(event.executionId, { step: event.step })} prefetch={false} className="link">
        {titles.workflow(event.workflow)}
      </Link>
    ),
  }
  return (
    <DataTable<Event>
      label={t(m.telemetry)}
      list={list}
      query={events}
      rows={events.data?.items}
      nextCursor={events.data?.next}
      filters={
        <SelectFilter
          list={list}
          name="type"
          label={t(m.event)}
          options={eventTypes.map((value) => ({ value, label: t(eventNames[value]) }))}
        />
      }
      columns={[
        {
          header: t(m.event),
          cell: (event) => (
            <Badge tone={tones[event.type]} title={event.type}>
              {t(eventNames[event.type])}
            </Badge>
          ),
        },
        ...(executionId ? [] : [run]),
        ...(step
          ? []
          : [
              {
                header: t(m.step),
                cell: (event: Event) => event.step && titles.step(event.workflow, event.step),
                fold: true,
              },
            ]),
        { header: t(m.details), cell: (event) => <Details {...event} />, grow: true, fold: true },
        { header: t(common.time), cell: (event) => <Time value={event.createdAt} />, fold: true },
      ]}
    />
  )
}
