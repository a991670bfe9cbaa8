'use client'

import Link from 'next/link'
import type { ReactNode } from 'react'
import { Duration } from '@/components/calls/call-labels'
import { DataTable } from '@/components/patterns'
import { type OperationOutput, useFormat, useT } from '@/components/shell'
import { Section } from '@/components/ui'
import { overviewMessages as m } from '@/lib/shared/messages/overview'

type Row = OperationOutput<'calls.summary'>['total'] & { id: string; name: ReactNode; href?: string }

/** Figures for each tool or key, busiest first; a name leads to its call records. */
export function Breakdown({ title, header, rows }: { title: string; header: string; rows: Row[] }): ReactNode {
  const t = useT()
  const format = useFormat()
  const name = ({ name, href }: Row) =>
    href ? (
      <Link href={href} prefetch={false} className="font-medium hover:underline">
        {name}
      </Link>
    ) : (
      name
    )
  return (
    <Section title={title}>
      <DataTable
        label={title}
        rows={rows}
        columns={[
          { header, cell: name, grow: true },
          { header: t(m.calls), cell: (row) => format.number(row.calls), align: 'right' },
          {
            header: t(m.errors),
            cell: (row) => (
              <span className={row.errors ? 'text-danger' : 'text-muted-foreground'}>{format.number(row.errors)}</span>
            ),
            align: 'right',
          },
          { header: t(m.mean), cell: (row) => <Duration milliseconds={row.meanMs} />, align: 'right', hideBelow: 'sm' },
          {
            header: t(m.slowest),
            cell: (row) => <Duration milliseconds={row.maxMs} />,
            align: 'right',
            hideBelow: 'sm',
          },
        ]}
      />
    </Section>
  )
}
