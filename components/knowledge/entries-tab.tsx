'use client'

import { BookOpen } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { DataTable, EmptyState, SearchFilter, SelectFilter, Time, useList } from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Badge, Button, Checkbox, Notice } from '@/components/ui'
import { type Selection, UNCATEGORIZED } from '@/lib/features/knowledge/schema'
import { common } from '@/lib/shared/messages/common'
import { knowledgeConsole as m } from '@/lib/shared/messages/knowledge-console'
import { BulkActions } from './bulk-actions'

function SampleNotice(): ReactNode {
  const t = useT()
  const { data } = useOperation('knowledge.categories', {})
  const remove = useAction('knowledge.removeSample', { success: common.deleted })
  if (!data?.samples || !data.unrestricted) return null
  const action = (
    <Button size="sm" loading={remove.isPending} onClick={() => remove.mutate({})}>
      {t(m.removeSamples)}
    </Button>
  )
  return <Notice action={action}>{t(data.entries > 0 ? m.samplesIgnored : m.samplesActive)}</Notice>
}

export function EntriesTab(): ReactNode {
  const t = useT()
  const list = useList(['search', 'categoryId'])
  const input = { ...list.filters, page: list.page, limit: list.limit }
  const entries = useOperation('knowledge.list', input, { keepPrevious: true })
  const categories = useOperation('knowledge.categories', {}).data?.items ?? []
  const total = entries.data?.total ?? 0

  // Ticks belong to one view of the list, so that rows which are no longer shown are never changed.
  const view = JSON.stringify(input)
  const [ticks, setTicks] = useState<{ view: string; ids: string[] | 'all' }>()
  const tick = (ids: string[] | 'all') => setTicks({ view, ids })
  const chosen = ticks?.view === view && !entries.isPlaceholderData ? ticks.ids : []
  const onPage = (entries.data?.items ?? []).flatMap(({ id, editable }) => (editable ? id : []))
  const ticked = onPage.filter((id) => chosen === 'all' || chosen.includes(id))
  const wholePage = ticked.length > 0 && ticked.length === onPage.length
  const selection: Selection = chosen === 'all' ? { filter: list.filters, count: total } : { ids: ticked }

  const filters = (
    <>
      <SearchFilter list={list} name="search" />
      <SelectFilter
        list={list}
        name="categoryId"
        label={t(m.category)}
        options={[
          ...categories.map(({ id, name }) => ({ value: id, label: name })),
          { value: UNCATEGORIZED, label: t(m.uncategorized) },
        ]}
      />
      {onPage.length > 0 && (
        <Checkbox
          label={t(m.selectPage)}
          checked={wholePage}
          onChange={() => tick(wholePage ? [] : onPage)}
          className="px-1"
        />
      )}
      {wholePage && chosen !== 'all' && total > onPage.length && (
        <Button variant="ghost" onClick={() => tick('all')}>
          {t(m.selectAll, { count: total })}
        </Button>
      )}
      {ticked.length > 0 && <BulkActions selection={selection} onDone={() => tick([])} />}
    </>
  )
  return (
    <>
      <SampleNotice />
      <DataTable
        label={t(m.entries)}
        list={list}
        query={entries}
        rows={entries.data?.items}
        total={entries.data?.total}
        filters={filters}
        empty={<EmptyState icon={BookOpen} title={t(m.noEntries)} description={t(m.noEntriesHint)} />}
        columns={[
          {
            header: t(m.question),
            grow: true,
            cell: ({ id, question, answer, sample, editable }) => (
              <div className="flex items-center gap-3">
                <input
                  type="checkbox"
                  aria-label={t(m.selectEntry, { question })}
                  disabled={!editable}
                  checked={ticked.includes(id)}
                  onChange={({ target }) =>
                    tick(target.checked ? [...ticked, id] : ticked.filter((other) => other !== id))
                  }
                  className="size-4 shrink-0 accent-accent"
                />
                <button
                  type="button"
                  data-opens-row
                  onClick={() => list.select(id)}
                  className="min-w-0 flex-1 cursor-pointer text-left"
                >
                  <span className="block truncate font-medium">{question}</span>
                  <span className="block truncate text-muted-foreground text-xs">{answer.slice(0, 300)}</span>
                </button>
                {sample && <Badge>{t(m.sample)}</Badge>}
              </div>
            ),
          },
          { header: t(m.category), cell: (row) => row.category, hideBelow: 'sm', className: 'max-w-48 truncate' },
          { header: t(m.similar), cell: (row) => row.similar.length, align: 'right', hideBelow: 'md' },
          { header: t(common.updated), cell: (row) => <Time value={row.updatedAt} />, hideBelow: 'lg' },
        ]}
      />
    </>
  )
}
