'use client'

import type { ReactNode } from 'react'
import { EditRowDialog } from '@/components/imports/edit-row-dialog'
import { ConfirmDialog, DescriptionList, DetailDrawer, type List } from '@/components/patterns'
import { type OperationOutput, useAction, useT } from '@/components/shell'
import { Button } from '@/components/ui'
import { detailFields, formatCode, SAMPLE_EDITION } from '@/lib/features/tariff/schema'
import { common } from '@/lib/shared/messages/common'
import { tariffFields } from '@/lib/shared/messages/tariff'
import { tariffConsole as m } from '@/lib/shared/messages/tariff-console'

export type Line = OperationOutput<'tariff.browse'>['items'][number]

export function LineDrawer({ list, line }: { list: List; line: Line }): ReactNode {
  const t = useT()
  const remove = useAction('tariff.deleteLine', { success: common.deleted, onSuccess: () => list.select(null) })
  const footer = line.edition !== SAMPLE_EDITION && (
    <>
      <ConfirmDialog
        trigger={<Button variant="danger">{t(common.delete)}</Button>}
        title={t(m.deleteLine, { code: formatCode(line.code) })}
        description={t(m.lineLoses, { edition: line.edition })}
        confirmLabel={t(common.delete)}
        onConfirm={() => remove.mutateAsync({ id: line.id })}
      />
      <EditRowDialog kind="tariff" id={line.id} />
    </>
  )
  const parents = (
    <ol className="flex flex-col gap-1">
      {line.parents.map(({ code, name }) => (
        <li key={code}>
          <span className="font-mono">{formatCode(code)}</span> {name}
        </li>
      ))}
      {line.subheading && <li>{line.subheading}</li>}
    </ol>
  )
  return (
    <DetailDrawer list={list} title={formatCode(line.code)} footer={footer}>
      <DescriptionList
        items={[
          [t(tariffFields.name), line.name],
          line.internationalName ? [t(m.international), line.internationalName] : null,
          line.parents.length > 0 || line.subheading ? [t(m.parents), parents] : null,
          [t(tariffFields.edition), line.edition],
          ...detailFields.map((field) =>
            line.details[field] ? ([t(tariffFields[field]), line.details[field]] as const) : null,
          ),
          ...Object.entries(line.extra),
        ]}
      />
    </DetailDrawer>
  )
}
