'use client'

import type { ReactNode } from 'react'
import { ConfirmDialog, DescriptionList, DetailDrawer, Loaded, Time, useList } from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Badge, Button, Section } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { knowledgeConsole as m } from '@/lib/shared/messages/knowledge-console'
import { EntryDialog } from './entry-dialog'

/** The entry named by `?id=`, whichever tab is open. */
export function EntryDrawer(): ReactNode {
  const t = useT()
  const list = useList()
  const id = list.selected ?? ''
  const query = useOperation('knowledge.get', { id }, { enabled: id !== '' })
  const remove = useAction('knowledge.delete', { success: common.deleted, onSuccess: () => list.select(null) })
  const entry = query.data
  const footer = entry?.editable && (
    <>
      <ConfirmDialog
        trigger={<Button variant="danger">{t(common.delete)}</Button>}
        title={t(m.deleteEntries, { count: 1 })}
        description={t(m.deleteEntriesLoses)}
        confirmLabel={t(common.delete)}
        onConfirm={() => remove.mutateAsync({ ids: [id] })}
      />
      <EntryDialog entry={entry} trigger={<Button variant="primary">{t(common.edit)}</Button>} />
    </>
  )
  return (
    <DetailDrawer list={list} title={entry?.question ?? t(m.title)} footer={footer}>
      <Loaded query={query}>
        {({ answer, similar, category, sample, updatedAt }) => (
          <>
            <Section title={t(m.answer)} actions={sample && <Badge>{t(m.sample)}</Badge>}>
              <p className="wrap-anywhere whitespace-pre-wrap">{answer}</p>
            </Section>
            <Section title={t(m.similar)} description={similar.length === 0 && t(common.none)}>
              <ul className="wrap-anywhere list-disc space-y-1 pl-5">
                {similar.map((text) => (
                  <li key={text}>{text}</li>
                ))}
              </ul>
            </Section>
            <DescriptionList
              items={[
                [t(m.category), category ?? t(m.uncategorized)],
                [t(common.updated), <Time key="at" value={updatedAt} />],
              ]}
            />
          </>
        )}
      </Loaded>
    </DetailDrawer>
  )
}
