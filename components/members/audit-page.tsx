'use client'

import { History } from 'lucide-react'
import type { ReactNode } from 'react'
import { FormatMenu } from '@/components/imports/export-menu'
import {
  DataTable,
  DateFilter,
  DescriptionList,
  DetailDrawer,
  EmptyState,
  Page,
  SearchFilter,
  SelectFilter,
  Time,
  useList,
} from '@/components/patterns'
import { downloadUrl, useFormat, useOperation, useT } from '@/components/shell'
import { Code, CodeBlock } from '@/components/ui'
import type { Translate } from '@/lib/shared/i18n'
import { auditAreas, auditVerbs, auditTexts as m } from '@/lib/shared/messages/audit'
import { common } from '@/lib/shared/messages/common'

/** An action without a translation shows by its own name. */
function describeAction(t: Translate, action: string): string {
  const [area = '', verb] = action.split('.')
  const words = [auditAreas[area], auditVerbs[verb ?? 'succeeded']]
  return words.every((word) => word !== undefined) ? words.map((word) => t(word)).join(' · ') : action
}

export function AuditPage(): ReactNode {
  const t = useT()
  const format = useFormat()
  const list = useList(['q', 'area', 'from', 'to'])
  const { from, to, ...rest } = list.filters
  const dayStart = (day: string | undefined, daysLater: number): string | undefined => {
    const time = Date.parse(`${day}T00:00Z`) + daysLater * 86_400_000
    return time > 0 && time < Date.UTC(9999, 0) ? format.instant(new Date(time).toISOString().slice(0, 10)) : undefined
  }
  const filter = { ...rest, from: dayStart(from, 0), to: dayStart(to, 1) }
  const events = useOperation(
    'audit.list',
    { ...filter, before: list.cursor, limit: list.limit },
    { keepPrevious: true },
  )
  const event = events.data?.items.find(({ id }) => id === list.selected)
  const actorOf = ({ actor, memberId }: { actor: string; memberId: string | null }): string =>
    actor === 'cli' && !memberId ? t(m.server) : actor
  const areas = Object.entries(auditAreas).map(([value, label]) => ({ value, label: t(label) }))
  const exportMenu = (
    <FormatMenu label={t(m.export)} href={(as) => downloadUrl('audit.export', { ...filter, format: as })} />
  )
  return (
    <Page title={t(m.title)} description={t(m.intro)} actions={exportMenu}>
      <DataTable
        label={t(m.title)}
        list={list}
        query={events}
        rows={events.data?.items}
        nextCursor={events.data?.next}
        onOpen={list.select}
        empty={<EmptyState icon={History} title={t(common.nothingYet)} />}
        filters={
          <>
            <SearchFilter list={list} name="q" label={t(m.search)} />
            <SelectFilter list={list} name="area" label={t(m.area)} options={areas} />
            <DateFilter list={list} name="from" label={t(m.from)} />
            <DateFilter list={list} name="to" label={t(m.to)} />
          </>
        }
        columns={[
          { header: t(m.action), cell: (row) => describeAction(t, row.action) },
          { header: t(m.target), cell: (row) => row.target, grow: true, fold: true },
          { header: t(m.actor), cell: actorOf, fold: true, className: 'max-w-56 truncate' },
          { header: t(common.time), cell: (row) => <Time value={row.createdAt} />, fold: true },
          { header: t(m.address), cell: (row) => row.address, hideBelow: 'lg' },
        ]}
      />
      {event && (
        <DetailDrawer list={list} title={describeAction(t, event.action)}>
          <DescriptionList
            items={[
              [t(common.time), <Time key="at" value={event.createdAt} />],
              [t(m.actor), actorOf(event)],
              [t(m.address), event.address],
              [t(m.action), <Code key="action">{event.action}</Code>],
              [t(m.target), event.target],
            ]}
          />
          {event.detail !== null && <CodeBlock title={t(m.detail)} code={event.detail} />}
        </DetailDrawer>
      )}
    </Page>
  )
}
