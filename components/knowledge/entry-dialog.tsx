'use client'

import type { ComponentProps, ReactNode } from 'react'
import { FormDialog, TextareaField, TextField } from '@/components/patterns'
import { linesOf } from '@/components/patterns/lines-of'
import { useSettled } from '@/components/patterns/use-settled'
import { type OperationOutput, useAction, useOperation, useT } from '@/components/shell'
import { Notice } from '@/components/ui'
import { knowledgeLimits } from '@/lib/features/knowledge/schema'
import { common } from '@/lib/shared/messages/common'
import { knowledgeConsole as m } from '@/lib/shared/messages/knowledge-console'
import { CategoryField } from './category-field'

export type Entry = OperationOutput<'knowledge.get'>

function NearDuplicates({ question, exceptId }: { question: string; exceptId?: string }): ReactNode {
  const t = useT()
  const settled = useSettled(question.trim().slice(0, knowledgeLimits.question))
  const { data } = useOperation(
    'knowledge.duplicates',
    { question: settled, exceptId },
    { enabled: settled !== '', keepPrevious: true },
  )
  if (!settled || !data?.items.length) return null
  return (
    <Notice tone="warning" title={t(m.nearDuplicates)}>
      {data.items.map(({ id, question }) => (
        <a key={id} href={`/knowledge?id=${id}`} target="_blank" rel="noreferrer" className="block underline">
          {question}
        </a>
      ))}
    </Notice>
  )
}

interface EntryDialogProps extends Pick<ComponentProps<typeof FormDialog>, 'trigger' | 'onClose'> {
  entry?: Entry
  /** What a new entry starts with. */
  question?: string
  onCreated?: () => void
}

export function EntryDialog({ entry, question = '', onCreated, ...disclosure }: EntryDialogProps): ReactNode {
  const t = useT()
  const create = useAction('knowledge.create', { success: common.saved, onSuccess: onCreated })
  const update = useAction('knowledge.update', { success: common.saved })
  return (
    <FormDialog
      {...disclosure}
      title={t(entry ? m.editEntry : m.addEntry)}
      size="lg"
      defaultValues={{
        question: entry?.question ?? question,
        answer: entry?.answer ?? '',
        similar: entry?.similar.join('\n') ?? '',
        category: entry?.category ?? '',
        // Kept from when the form opened: the entry itself may be read again while it is open.
        updatedAt: entry?.updatedAt,
      }}
      onSubmit={({ updatedAt, ...values }) => {
        const fields = { ...values, similar: linesOf(values.similar) }
        return entry ? update.mutateAsync({ ...fields, id: entry.id, updatedAt }) : create.mutateAsync(fields)
      }}
    >
      {(values) => (
        <>
          {entry?.question.includes('\n') ? (
            <TextareaField name="question" label={t(m.question)} required />
          ) : (
            <TextField name="question" label={t(m.question)} required />
          )}
          <NearDuplicates question={values.question} exceptId={entry?.id} />
          <TextareaField name="answer" label={t(m.answer)} rows={7} required />
          <TextareaField name="similar" label={t(m.similar)} hint={t(m.similarHint)} />
          <CategoryField />
        </>
      )}
    </FormDialog>
  )
}
