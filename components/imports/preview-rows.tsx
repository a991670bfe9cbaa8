'use client'

import type { ReactNode } from 'react'
import { DataTable } from '@/components/patterns'
import { useT } from '@/components/shell'
import { importTexts as m } from '@/lib/shared/messages/imports-console'
import type { Kind, Preview } from './types'

function Text({ children }: { children: string }): ReactNode {
  const t = useT()
  if (!children) return <span className="text-muted-foreground">{t(m.blank)}</span>
  return <span className="wrap-anywhere block min-w-32 whitespace-pre-line">{children}</span>
}

function FirstOnly({ shown, count }: { shown: number; count: number }): ReactNode {
  const t = useT()
  return shown < count && <p className="text-muted-foreground text-xs">{t(m.firstOnly, { shown, count })}</p>
}

export function Refusals({ preview, report }: { preview: Preview; report: ReactNode }): ReactNode {
  const t = useT()
  return (
    <>
      {report}
      <DataTable
        label={t(m.refused)}
        rows={preview.refusals}
        columns={[
          { header: t(m.row), cell: (row) => row.place },
          { header: t(m.column), cell: (row) => row.column },
          { header: t(m.cause), cell: (row) => <Text>{row.cause}</Text>, className: 'w-full' },
        ]}
      />
      <FirstOnly shown={preview.refusals.length} count={preview.refused} />
    </>
  )
}

export function Overwrites({ preview }: { preview: Preview }): ReactNode {
  const t = useT()
  return (
    <>
      <DataTable
        label={t(m.updated)}
        rows={preview.overwrites}
        columns={[
          { header: t(m.row), cell: (row) => row.place },
          { header: t(m.record), cell: (row) => <Text>{row.key}</Text> },
          { header: t(m.column), cell: (row) => row.column },
          { header: t(m.before), cell: (row) => <Text>{row.before}</Text> },
          { header: t(m.after), cell: (row) => <Text>{row.after}</Text> },
        ]}
      />
      <FirstOnly shown={new Set(preview.overwrites.map(({ place }) => place)).size} count={preview.updated} />
    </>
  )
}

export function NewRows({ preview, kind }: { preview: Preview; kind: Kind }): ReactNode {
  const t = useT()
  const filled = kind.fields.filter(({ field }) => preview.newRows.some(({ values }) => values[field]))
  return (
    <>
      <DataTable
        label={t(m.created)}
        rows={preview.newRows}
        columns={[
          { header: t(m.row), cell: (row) => row.place },
          ...filled.map(({ field, label }) => ({
            header: label,
            cell: ({ values }: Preview['newRows'][number]) => values[field] && <Text>{values[field]}</Text>,
          })),
        ]}
      />
      <FirstOnly shown={preview.newRows.length} count={preview.created} />
    </>
  )
}
