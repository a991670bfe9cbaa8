'use client'

import { Barcode, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { ConfirmDialog, DataTable, EmptyState, Time } from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Badge, Button, IconButton, Section } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { tariffFields } from '@/lib/shared/messages/tariff'
import { tariffConsole as m } from '@/lib/shared/messages/tariff-console'

export function EditionList(): ReactNode {
  const t = useT()
  const editions = useOperation('tariff.editions', {})
  const choose = useAction('tariff.chooseEdition', { success: common.saved })
  const remove = useAction('tariff.deleteEdition', { success: common.deleted })
  return (
    <Section description={t(m.editionsHint)}>
      <DataTable
        label={t(m.editions)}
        query={editions}
        rows={editions.data}
        rowId={({ name }) => name}
        empty={<EmptyState icon={Barcode} title={t(m.none)} description={t(m.noneHint)} />}
        columns={[
          { header: t(tariffFields.edition), cell: ({ name }) => name, grow: true },
          { header: t(m.level), cell: ({ national }) => t(national ? m.national : m.sixDigits), hideBelow: 'sm' },
          { header: t(m.lines), cell: ({ lines }) => t(m.lineCount, { lines }), align: 'right', fold: true },
          { header: t(common.updated), cell: ({ updatedAt }) => <Time value={updatedAt} />, hideBelow: 'md' },
          {
            header: t(common.status),
            cell: ({ name, inUse }) =>
              inUse ? (
                <Badge tone="success">{t(m.inUse)}</Badge>
              ) : (
                <Button size="sm" onClick={() => choose.mutate({ edition: name })}>
                  {t(m.use)}
                </Button>
              ),
          },
          {
            header: '',
            cell: ({ name: edition, lines }) => (
              <ConfirmDialog
                trigger={<IconButton icon={Trash2} label={t(m.deleteEdition, { edition })} />}
                title={t(m.deleteEdition, { edition })}
                description={t(m.editionLoses, { lines })}
                confirmLabel={t(common.delete)}
                onConfirm={() => remove.mutateAsync({ edition })}
              />
            ),
          },
        ]}
      />
    </Section>
  )
}
