'use client'

import { Trash2, Upload } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { ConfirmDialog, DataTable, EmptyState, Field, FormDialog, SelectField } from '@/components/patterns'
import {
  downloadUrl,
  type OperationOutput,
  uploadOperation,
  useAction,
  useFormat,
  useOperation,
  useRefresh,
  useT,
} from '@/components/shell'
import { Button, IconButton, LinkButton, Section } from '@/components/ui'
import { MAX_DOCUMENT_BYTES } from '@/lib/features/shipments/schema'
import { common } from '@/lib/shared/messages/common'
import { shipmentFields as f } from '@/lib/shared/messages/shipments'
import { shipmentsConsole as m } from '@/lib/shared/messages/shipments-console'

function UploadDialog({ orderId, types }: { orderId: string; types: string[] }): ReactNode {
  const t = useT()
  const refresh = useRefresh()
  const picker = useRef<HTMLInputElement>(null)
  async function upload({ type }: { type: string }): Promise<void> {
    const files = [...(picker.current?.files ?? [])]
    const tooLarge = files.find(({ size }) => size > MAX_DOCUMENT_BYTES)
    if (files.length === 0 || tooLarge)
      throw new Error(tooLarge ? t(m.tooLarge, { name: tooLarge.name }) : t(m.chooseFile))
    for (const file of files)
      await uploadOperation('documents.upload', { orderId, type, name: file.name }, file).finally(refresh)
  }
  return (
    <FormDialog
      trigger={<Button icon={Upload}>{t(m.upload)}</Button>}
      title={t(m.uploadTitle)}
      submitLabel={t(m.upload)}
      defaultValues={{ type: types[0] ?? '' }}
      onSubmit={upload}
    >
      <SelectField name="type" label={t(f.type)} options={types.map((value) => ({ value, label: value }))} />
      <Field label={t(m.files)} hint={t(m.filesHint)}>
        {(control) => (
          <input
            {...control}
            ref={picker}
            type="file"
            multiple
            className="file:mr-3 file:h-8 file:rounded-md file:border file:border-input file:px-3 file:font-medium"
          />
        )}
      </Field>
    </FormDialog>
  )
}

interface OrderDocumentsProps {
  orderId: string
  documents: OperationOutput<'orders.get'>['documents']
}

export function OrderDocuments({ orderId, documents }: OrderDocumentsProps): ReactNode {
  const t = useT()
  const format = useFormat()
  const types = useOperation('orders.settings', {}).data?.documentTypes
  const remove = useAction('documents.delete', { success: common.deleted })
  const add = types?.length ? (
    <UploadDialog orderId={orderId} types={types} />
  ) : (
    types && <LinkButton href="/orders?tab=settings">{t(m.typesFirst)}</LinkButton>
  )
  return (
    <Section title={t(m.documents)} actions={add}>
      <DataTable
        label={t(m.documents)}
        rows={documents}
        empty={<EmptyState title={t(m.noDocuments)} />}
        columns={[
          {
            header: t(f.name),
            grow: true,
            cell: ({ id, name }) => (
              <a className="link" download href={downloadUrl('documents.download', { id })}>
                {name}
              </a>
            ),
          },
          { header: t(f.type), cell: ({ type }) => type },
          { header: t(m.size), cell: ({ size }) => format.bytes(size), align: 'right', hideBelow: 'sm' },
          {
            header: '',
            cell: ({ id, name }) => (
              <ConfirmDialog
                trigger={<IconButton icon={Trash2} label={t(m.deleteDocument, { name })} />}
                title={t(m.deleteDocument, { name })}
                description={t(m.documentLoses)}
                confirmLabel={t(common.delete)}
                onConfirm={() => remove.mutateAsync({ id })}
              />
            ),
          },
        ]}
      />
    </Section>
  )
}
