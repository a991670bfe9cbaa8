'use client'

import type { ReactNode } from 'react'
import { DataTable } from '@/components/patterns'
import { useT } from '@/components/shell'
import { Select } from '@/components/ui'
import { importTexts as m } from '@/lib/shared/messages/imports-console'
import type { ChoicesProps, Preview } from './types'

/** Not a field's name, since none has a space. */
const KEEP = 'keep unknown'

export function ColumnMapping({ preview, kind, choices, onChange }: ChoicesProps & { preview: Preview }): ReactNode {
  const t = useT()
  const mapping = new Map(Object.entries(choices.mapping ?? {}))
  const fields = [...kind.fields.map(({ field, label }) => ({ value: field, label })), { value: 'id', label: 'id' }]

  function choose(label: string, field: string): void {
    // A field has one column, so the column that had it gives it up.
    const others = [...mapping].filter(([other, taken]) => other !== label && (!taken || taken !== field))
    onChange({ mapping: Object.fromEntries(field === KEEP ? others : [...others, [label, field]]) })
  }

  function select({ label, field }: Preview['columns'][number]): ReactNode {
    const canKeep = kind.keepsUnknown && (!field || mapping.has(label))
    return (
      <Select
        aria-label={t(m.importColumnAs, { label })}
        className="w-52"
        placeholder={t(m.leaveOut)}
        options={canKeep ? [{ value: KEEP, label: t(m.keep) }, ...fields] : fields}
        value={mapping.get(label) ?? field ?? (canKeep ? KEEP : '')}
        onChange={({ target }) => choose(label, target.value)}
      />
    )
  }

  return (
    <DataTable
      label={t(m.columns)}
      rows={preview.columns}
      rowId={({ label }) => label}
      columns={[
        { header: t(m.fileColumn), cell: ({ label }) => label, className: 'max-w-56 truncate font-medium' },
        { header: t(m.sample), cell: ({ sample }) => sample, grow: true, hideBelow: 'sm' },
        { header: t(m.importAs), cell: select },
      ]}
    />
  )
}
