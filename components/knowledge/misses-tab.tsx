'use client'

import { CircleCheck, Plus, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { DataTable, EmptyState, Time, useList } from '@/components/patterns'
import { useSettled } from '@/components/patterns/use-settled'
import { type OperationOutput, useAction, useOperation, useT } from '@/components/shell'
import { Button, Dialog, IconButton, Input } from '@/components/ui'
import type { FoundEntry } from '@/lib/features/knowledge/schema'
import { common } from '@/lib/shared/messages/common'
import { knowledgeConsole as m } from '@/lib/shared/messages/knowledge-console'
import { EntryDialog } from './entry-dialog'
import { Score, SearchResults } from './search-results'

type Miss = OperationOutput<'knowledge.misses'>['items'][number]

function AttachButton({ miss, entry, onDone }: { miss: Miss; entry: FoundEntry; onDone?: () => void }): ReactNode {
  const t = useT()
  const attach = useAction('knowledge.attachMiss', { success: m.attached, onSuccess: onDone })
  return (
    <Button
      size="sm"
      aria-label={t(m.attachTo, { question: entry.question })}
      loading={attach.isPending}
      onClick={() => attach.mutate({ id: miss.id, entryId: entry.id })}
    >
      {t(m.attach)}
    </Button>
  )
}

function FindEntryDialog({ miss, onClose }: { miss: Miss; onClose: () => void }): ReactNode {
  const t = useT()
  const [text, setText] = useState(miss.query)
  const query = useSettled(text.trim())
  return (
    <Dialog open onClose={onClose} title={t(m.attachElsewhere)} description={miss.query} size="lg">
      <div className="space-y-3">
        <Input
          type="search"
          aria-label={t(common.search)}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {query && (
          <SearchResults
            query={query}
            action={(entry) => <AttachButton miss={miss} entry={entry} onDone={onClose} />}
          />
        )}
      </div>
    </Dialog>
  )
}

export function MissesTab(): ReactNode {
  const t = useT()
  const list = useList([], { prefix: 'missed-' })
  const misses = useOperation('knowledge.misses', { page: list.page, limit: list.limit }, { keepPrevious: true })
  const dismiss = useAction('knowledge.dismissMiss')
  const [finding, setFinding] = useState<Miss>()
  const [answering, setAnswering] = useState<Miss>()
  return (
    <>
      <p className="text-muted-foreground">{t(m.missedHint)}</p>
      <DataTable
        label={t(m.missed)}
        list={list}
        query={misses}
        rows={misses.data?.items}
        total={misses.data?.total}
        empty={<EmptyState icon={CircleCheck} title={t(m.noMisses)} description={t(m.noMissesHint)} />}
        columns={[
          {
            header: t(m.query),
            grow: true,
            cell: ({ query }) => (
              <span title={query} className="font-medium">
                {query}
              </span>
            ),
          },
          { header: t(m.times), align: 'right', cell: ({ times }) => times, hideBelow: 'sm' },
          { header: t(m.lastAsked), cell: ({ lastAt }) => <Time value={lastAt} />, hideBelow: 'xl' },
          {
            header: t(m.nearest),
            hideBelow: 'md',
            cell: (miss) =>
              miss.nearest && (
                <div className="flex items-center gap-2">
                  <Score score={miss.nearest.score} />
                  <span title={miss.nearest.question} className="w-56 truncate">
                    {miss.nearest.question}
                  </span>
                  <AttachButton miss={miss} entry={miss.nearest} />
                </div>
              ),
          },
          {
            header: '',
            cell: (miss) => (
              <div className="flex gap-1">
                <Button size="sm" aria-haspopup="dialog" onClick={() => setFinding(miss)}>
                  {t(m.find)}
                </Button>
                <IconButton
                  icon={Plus}
                  size="sm"
                  label={t(m.answerIt)}
                  aria-haspopup="dialog"
                  onClick={() => setAnswering(miss)}
                />
                <IconButton icon={X} size="sm" label={t(m.dismiss)} onClick={() => dismiss.mutate({ id: miss.id })} />
              </div>
            ),
          },
        ]}
      />
      {finding && <FindEntryDialog miss={finding} onClose={() => setFinding(undefined)} />}
      {answering && (
        <EntryDialog
          question={answering.query}
          onCreated={() => dismiss.mutate({ id: answering.id })}
          onClose={() => setAnswering(undefined)}
        />
      )}
    </>
  )
}
