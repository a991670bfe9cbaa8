'use client'

import { type ReactNode, useId } from 'react'
import { SelectField, TextField } from '@/components/patterns'
import { useOperation, useT } from '@/components/shell'
import { knowledgeLimits } from '@/lib/features/knowledge/schema'
import { knowledgeConsole as m } from '@/lib/shared/messages/knowledge-console'

/** A category by name. Only a member who has every category can make a new one, or choose none. */
export function CategoryField(): ReactNode {
  const t = useT()
  const listId = useId()
  const { data } = useOperation('knowledge.categories', {})
  const options = (data?.items ?? []).flatMap(({ name, writable }) => (writable ? { value: name, label: name } : []))
  if (data?.unrestricted === false)
    return <SelectField name="category" label={t(m.category)} options={options} placeholder="" required />
  return (
    <div>
      <TextField
        name="category"
        label={t(m.category)}
        hint={t(m.categoryHint)}
        list={listId}
        maxLength={knowledgeLimits.category}
      />
      <datalist id={listId}>
        {options.map(({ value }) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    </div>
  )
}
