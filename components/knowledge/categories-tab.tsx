'use client'

import { Pencil, Plus, Tags, Trash2 } from 'lucide-react'
import Link from 'next/link'
import type { ReactElement, ReactNode } from 'react'
import { ConfirmDialog, DataTable, EmptyState, FormDialog, TextField } from '@/components/patterns'
import { useAction, useFormat, useOperation, useT } from '@/components/shell'
import { Button, IconButton, Section } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { knowledgeConsole as m } from '@/lib/shared/messages/knowledge-console'

type Category = { id: string; name: string }

function NameDialog({
  category,
  trigger,
}: {
  category?: Category
  trigger: ReactElement<{ onClick?: () => void }>
}): ReactNode {
  const t = useT()
  const save = useAction('knowledge.saveCategory', { success: common.saved })
  return (
    <FormDialog
      trigger={trigger}
      title={t(category ? m.rename : m.addCategory)}
      size="sm"
      defaultValues={{ name: category?.name ?? '' }}
      onSubmit={({ name }) => save.mutateAsync({ id: category?.id, name })}
    >
      <TextField name="name" label={t(common.name)} required />
    </FormDialog>
  )
}

export function CategoriesTab(): ReactNode {
  const t = useT()
  const format = useFormat()
  const categories = useOperation('knowledge.categories', {})
  const remove = useAction('knowledge.deleteCategory', { success: common.deleted })
  const mayEdit = categories.data?.unrestricted
  const actions = (category: Category): ReactNode => (
    <div className="flex gap-1">
      <NameDialog category={category} trigger={<IconButton icon={Pencil} size="sm" label={t(m.rename)} />} />
      <ConfirmDialog
        trigger={<IconButton icon={Trash2} size="sm" label={t(common.delete)} />}
        title={t(m.deleteCategory, { name: category.name })}
        description={t(m.deleteCategoryLoses)}
        confirmLabel={t(common.delete)}
        onConfirm={() => remove.mutateAsync({ id: category.id })}
      />
    </div>
  )
  return (
    <Section
      description={t(m.categoriesHint)}
      actions={mayEdit && <NameDialog trigger={<Button icon={Plus}>{t(m.addCategory)}</Button>} />}
      className="max-w-3xl"
    >
      <DataTable
        label={t(m.categories)}
        query={categories}
        rows={categories.data?.items}
        empty={<EmptyState icon={Tags} title={t(m.noCategories)} description={t(m.noCategoriesHint)} />}
        columns={[
          {
            header: t(common.name),
            grow: true,
            cell: ({ id, name }) => (
              <Link href={`/knowledge?categoryId=${id}`} className="font-medium hover:underline">
                {name}
              </Link>
            ),
          },
          { header: t(m.entries), align: 'right', cell: ({ entries }) => format.number(entries) },
          ...(mayEdit ? [{ header: '', cell: actions }] : []),
        ]}
      />
    </Section>
  )
}
