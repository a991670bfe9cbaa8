'use client'

import type { ReactNode } from 'react'
import { ConfirmDialog, FieldRow, Form, Loaded, SwitchField, TextareaField, TextField } from '@/components/patterns'
import { type OperationOutput, useAction, useOperation, useT } from '@/components/shell'
import { Button, Card } from '@/components/ui'
import { type ConnectorKind, connectorSchema, connectorShapes, stageFields } from '@/lib/features/shipments/schema'
import { common } from '@/lib/shared/messages/common'
import { shipmentFields } from '@/lib/shared/messages/shipments'
import { connectorConsole as m } from '@/lib/shared/messages/shipments-console'
import { ConnectorTest } from './connector-test'

type FieldName = keyof typeof shipmentFields

const isStageField = (field: FieldName): boolean => stageFields.some((one) => one === field)

function FieldPaths({ kind, fields }: { kind: ConnectorKind; fields: FieldName[] }): ReactNode {
  const t = useT()
  const required: readonly string[] = connectorShapes[kind].required.flatMap((anyOf) =>
    anyOf.length === 1 ? anyOf : [],
  )
  return (
    <div className="grid gap-3 sm:grid-cols-3">
      {fields.map((field) => (
        <TextField
          key={field}
          name={`fields.${field}`}
          label={t(shipmentFields[field])}
          required={required.includes(field)}
          className="font-mono"
        />
      ))}
    </div>
  )
}

function Settings({ kind, stored }: { kind: ConnectorKind; stored: OperationOutput<'connectors.get'> }): ReactNode {
  const t = useT()
  const save = useAction('connectors.save', { success: common.saved })
  const shape = connectorShapes[kind]
  const fields: FieldName[] = [...shape.fields]
  const { hasSecret, ...config } = stored ?? { ...connectorSchema.parse({ url: '', fields: {} }), hasSecret: false }
  const defaults = {
    ...config,
    secret: '',
    fields: Object.fromEntries(fields.map((field) => [field, config.fields[field] ?? ''])),
  }
  const draftOf = ({ secret, ...values }: typeof defaults) => ({ ...values, kind, secret: secret || undefined })
  const names = [...shape.placeholders, 'secret'].map((name) => `{${name}}`).join(' ')
  return (
    <Form
      defaultValues={defaults}
      onSubmit={async (values, form) => {
        await save.mutateAsync(draftOf(values))
        form.setValue('secret', '')
      }}
    >
      {(values) => (
        <>
          <Card title={t(m.request)} description={!stored && t(m.none)}>
            {stored && <SwitchField name="enabled" label={t(m.enabled)} />}
            <TextField
              name="url"
              label={t(m.url)}
              hint={t(m.placeholders, { names })}
              placeholder={`https://erp.example.com/${kind}?no={${shape.placeholders[0]}}`}
              className="font-mono"
              required
            />
            <TextareaField name="body" rows={2} label={t(m.body)} hint={t(m.bodyHint)} className="font-mono" />
            <FieldRow>
              <TextField name="secretHeader" label={t(m.secretHeader)} required />
              <TextField
                name="secret"
                type="password"
                autoComplete="new-password"
                label={t(m.secret)}
                hint={t(hasSecret ? m.secretKept : m.secretHint)}
              />
            </FieldRow>
          </Card>
          <Card title={t(m.reply)}>
            <TextField name="listPath" label={t(m.listPath)} hint={t(m.listPathHint)} className="font-mono" />
            <FieldRow>
              <TextField name="successPath" label={t(m.successPath)} hint={t(m.successHint)} className="font-mono" />
              <TextField name="successValue" label={t(m.successValue)} className="font-mono" />
            </FieldRow>
          </Card>
          <Card title={t(m.fields)} description={t(m.fieldsHint)}>
            <FieldPaths kind={kind} fields={fields.filter((field) => !isStageField(field))} />
            {fields.some(isStageField) && (
              <details>
                <summary className="mb-3 cursor-pointer text-muted-foreground">{t(m.stageFields)}</summary>
                <FieldPaths kind={kind} fields={fields.filter(isStageField)} />
              </details>
            )}
          </Card>
          <ConnectorTest draft={draftOf(values)} />
        </>
      )}
    </Form>
  )
}

export function ConnectorForm({ kind }: { kind: ConnectorKind }): ReactNode {
  const t = useT()
  const connector = useOperation('connectors.get', { kind })
  const remove = useAction('connectors.delete', { success: common.deleted })
  return (
    <div className="relative max-w-3xl">
      <Loaded query={connector}>
        {(stored) => <Settings key={String(Boolean(stored))} kind={kind} stored={stored} />}
      </Loaded>
      {connector.data && (
        <div className="absolute right-0 bottom-0">
          <ConfirmDialog
            trigger={<Button variant="danger">{t(m.remove)}</Button>}
            title={t(m.remove)}
            description={t(m.removeLoses)}
            confirmLabel={t(m.remove)}
            onConfirm={() => remove.mutateAsync({ kind })}
          />
        </div>
      )}
    </div>
  )
}
