'use client'

import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { Duration } from '@/components/calls/call-labels'
import { DataTable } from '@/components/patterns'
import { type OperationOutput, useFormat, useT } from '@/components/shell'
import { Button, Section } from '@/components/ui'
import { overviewMessages as m } from '@/lib/shared/messages/overview'

type Row = OperationOutput<'calls.summary'>['total'] & { id: string; name: ReactNode; href?: string }

const BUSIEST = 10

/** Figures for each tool or key, busiest first; a name leads to its call records. */
export function Breakdown({ title, header, rows }: { title: string; header: string; rows: Row[] }): ReactNode {
  const t = useT()
  const format = useFormat()
  const [all, setAll] = useState(false)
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
        rows={all ? rows : rows.slice(0, BUSIEST)}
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
      {!all && rows.length > BUSIEST && (
        <Button variant="ghost" size="sm" onClick={() => setAll(true)}>
          {t(m.showAll, { count: rows.length })}
        </Button>
      )}
    </Section>
  )
}
