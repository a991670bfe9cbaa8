'use client'

import type { ReactNode } from 'react'
import { ConfirmDialog, FormDialog } from '@/components/patterns'
import { useAction, useT } from '@/components/shell'
import { Button } from '@/components/ui'
import type { Selection } from '@/lib/features/knowledge/schema'
import { common } from '@/lib/shared/messages/common'
import { knowledgeConsole as m } from '@/lib/shared/messages/knowledge-console'
import { CategoryField } from './category-field'

export function BulkActions({ selection, onDone }: { selection: Selection; onDone: () => void }): ReactNode {
  const t = useT()
  const move = useAction('knowledge.move', { success: common.saved, onSuccess: onDone })
  const remove = useAction('knowledge.delete', { success: common.deleted, onSuccess: onDone })
  const count = 'ids' in selection ? selection.ids.length : selection.count
  return (
    <>
      <span className="text-muted-foreground">{t(m.selected, { count })}</span>
      <FormDialog
        trigger={<Button>{t(m.move)}</Button>}
        title={t(m.move)}
        description={t(m.selected, { count })}
        size="sm"
        defaultValues={{ category: '' }}
        onSubmit={({ category }) => move.mutateAsync({ ...selection, category })}
      >
        <CategoryField />
      </FormDialog>
      <ConfirmDialog
        trigger={<Button variant="danger">{t(common.delete)}</Button>}
        title={t(m.deleteEntries, { count })}
        description={t(m.deleteEntriesLoses)}
        confirmLabel={t(common.delete)}
        onConfirm={() => remove.mutateAsync(selection)}
      />
    </>
  )
}
