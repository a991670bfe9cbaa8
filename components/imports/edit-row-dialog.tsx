'use client'

import type { ReactNode } from 'react'
import { FormDialog, SelectField, TextareaField, TextField } from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Button } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'

/** An Edit button for one stored row of a kind that is otherwise imported. */
export function EditRowDialog({ kind, id }: { kind: string; id: string }): ReactNode {
  const t = useT()
  const { data } = useOperation('imports.row', { kind, id })
  const save = useAction('imports.saveRow', { success: common.saved })
  if (!data) return null
  const texts = data.cells.map(({ text }) => text)
  return (
    <FormDialog
      trigger={<Button variant="primary">{t(common.edit)}</Button>}
      title={t(common.edit)}
      description={data.name}
      size="lg"
      // `opened` stays as it was: the row may be read again while the form is open.
      defaultValues={{ texts, opened: data.cells }}
      onSubmit={({ texts, opened }) => {
        const edited = opened.flatMap(({ field, text }, at) => (texts[at] === text ? [] : [[field, texts[at]]]))
        return save.mutateAsync({ kind, id, edits: Object.fromEntries(edited) })
      }}
    >
      {({ opened }) => (
        <div className="grid gap-3 sm:grid-cols-2">
          {opened.map(({ field, label, required, choices, text }, at) => {
            const props = { name: `texts.${at}`, label, required }
            if (choices.length > 0) return <SelectField key={field} {...props} placeholder="" options={choices} />
            const Control = text.includes('\n') ? TextareaField : TextField
            return <Control key={field} {...props} />
          })}
        </div>
      )}
    </FormDialog>
  )
}
