'use client'

import { FileText } from 'lucide-react'
import type { ReactNode } from 'react'
import { type Column, DataTable, EmptyState } from '@/components/patterns'
import { useFormat, useT } from '@/components/shell'
import { useTitles } from '@/components/workflows/use-titles'
import { common } from '@/lib/shared/messages/common'
import { execution as m, monitor } from '@/lib/shared/messages/workflows-console'
import type { Artifact } from './types'

interface ArtifactTableProps {
  /** Given where the artifacts are of several steps, which the table then names. */
  workflow?: string
  artifacts: Artifact[]
  onOpen: (id: string) => void
}

export function ArtifactTable({ workflow, artifacts, onOpen }: ArtifactTableProps): ReactNode {
  const t = useT()
  const titles = useTitles()
  const format = useFormat()
  const stepColumn = (name: string): Column<Artifact> => ({
    header: t(monitor.step),
    cell: (row) => `${titles.step(name, row.step)} · ${t(m.attemptNumber, { number: row.attempt })}`,
    fold: true,
  })
  return (
    <DataTable<Artifact>
      label={t(m.artifacts)}
      rows={artifacts}
      onOpen={(id) => onOpen(id)}
      empty={<EmptyState icon={FileText} title={t(m.noArtifacts)} description={t(m.noArtifactsHint)} />}
      columns={[
        { header: t(common.name), cell: (row) => row.title, grow: true },
        ...(workflow ? [stepColumn(workflow)] : []),
        { header: t(m.size), cell: (row) => format.bytes(row.sizeBytes), align: 'right' },
      ]}
    />
  )
}
