'use client'

import { Cpu, Pencil, Plus, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { ConfirmDialog, DataTable, EmptyState, Page } from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Badge, Button, IconButton } from '@/components/ui'
import { officialUrls } from '@/lib/features/models/schema'
import { common } from '@/lib/shared/messages/common'
import { modelPage as m } from '@/lib/shared/messages/models-console'
import { ModelDialog, type ModelRow } from './model-dialog'
import { TestResult } from './test-result'
import { UsageSection } from './usage-section'

export function ModelsPage(): ReactNode {
  const t = useT()
  const models = useOperation('models.list', {})
  const test = useAction('models.test')
  const remove = useAction('models.delete', { success: common.deleted })
  const [editing, setEditing] = useState<{ model?: ModelRow }>()

  const add = (
    <Button variant="primary" icon={Plus} aria-haspopup="dialog" onClick={() => setEditing({})}>
      {t(m.add)}
    </Button>
  )
  const nameCell = (model: ModelRow) => (
    <span className="flex flex-wrap items-center gap-x-2">
      <span className="max-w-40 sm:max-w-64 truncate font-medium">{model.name}</span>
      {model.isDefault && <Badge tone="accent">{t(m.isDefault)}</Badge>}
      {!model.id && <Badge>{t(m.fromOperator)}</Badge>}
      {!model.hasKey && <Badge tone="warning">{t(m.noKey)}</Badge>}
    </span>
  )
  const actionsCell = (model: ModelRow) => {
    const { id, name } = model
    // The failure is shown above the table, where it stays long enough to read.
    const runTest = () => test.mutateAsync({ name }).catch(() => {})
    return (
      <span className="flex items-center gap-1">
        <Button size="sm" loading={test.isPending && test.variables.name === name} onClick={runTest}>
          {t(m.test)}
        </Button>
        {id && (
          <IconButton
            label={t(common.edit)}
            icon={Pencil}
            aria-haspopup="dialog"
            onClick={() => setEditing({ model })}
          />
        )}
        {id && (
          <ConfirmDialog
            trigger={<IconButton label={t(common.delete)} icon={Trash2} />}
            title={t(common.deleteTitle, { name })}
            description={t(m.deleteLoses)}
            confirmLabel={t(common.delete)}
            onConfirm={() => remove.mutateAsync({ id })}
          />
        )}
      </span>
    )
  }
  const pricesCell = ({ inputPrice, outputPrice }: ModelRow) =>
    inputPrice === null && outputPrice === null ? '—' : `${inputPrice ?? '—'} / ${outputPrice ?? '—'}`

  return (
    <Page title={t(m.title)} description={t(m.intro)} actions={add}>
      <TestResult name={test.variables?.name ?? ''} result={test.data} error={test.error} />
      <DataTable
        label={t(m.title)}
        query={models}
        rows={models.data}
        rowId={({ id, name }) => id ?? name}
        empty={<EmptyState icon={Cpu} title={t(m.none)} description={t(m.noneHint)} />}
        columns={[
          { header: t(common.name), cell: nameCell },
          { header: t(m.kind), cell: (row) => t(m.kinds[row.kind]), fold: true },
          { header: t(m.modelId), cell: (row) => row.modelId, hideBelow: 'md' },
          {
            header: t(m.baseUrl),
            cell: (row) => row.baseUrl ?? officialUrls[row.provider],
            grow: true,
            hideBelow: 'md',
          },
          { header: t(m.fallback), cell: (row) => row.fallback ?? '—', hideBelow: 'xl' },
          { header: t(m.prices), cell: pricesCell, align: 'right', hideBelow: 'xl' },
          { header: '', cell: actionsCell },
        ]}
      />
      <UsageSection />
      {editing && <ModelDialog model={editing.model} all={models.data ?? []} onClose={() => setEditing(undefined)} />}
    </Page>
  )
}
