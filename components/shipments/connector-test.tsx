'use client'

import { type KeyboardEvent, type ReactNode, useState } from 'react'
import { DescriptionList, Field } from '@/components/patterns'
import { type OperationInput, type OperationOutput, useAction, useT } from '@/components/shell'
import { Button, Card, CodeBlock, Input, Notice } from '@/components/ui'
import { shipmentFields } from '@/lib/shared/messages/shipments'
import { connectorConsole as m } from '@/lib/shared/messages/shipments-console'

function Outcome({ reply, records, rows, problem }: OperationOutput<'connectors.test'>): ReactNode {
  const t = useT()
  if (reply === null) return <Notice tone="warning">{t(m.noSuchNumber)}</Notice>
  const facts = Object.entries(rows[0] ?? {}).filter(([, value]) => value !== null && value !== '')
  return (
    <>
      <Notice tone={problem ? 'danger' : rows.length > 0 ? 'success' : 'warning'}>
        {problem ?? t(m.matched, { records, rows: rows.length })}
      </Notice>
      <DescriptionList
        items={facts.map(([field, value]) => [t(shipmentFields[field as keyof typeof shipmentFields]), String(value)])}
      />
      <CodeBlock code={reply} title={t(m.reply)} />
    </>
  )
}

export function ConnectorTest({ draft }: { draft: OperationInput<'connectors.save'> }): ReactNode {
  const t = useT()
  const [number, setNumber] = useState('')
  const [docType, setDocType] = useState('')
  const test = useAction('connectors.test')
  // A failure is shown in place, from the action's own state.
  const run = () => test.mutateAsync({ ...draft, number, docType }).catch(() => {})
  // Enter here tests; it must not save the form around it.
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter') return
    event.preventDefault()
    run()
  }
  const input = (label: string, value: string, set: (text: string) => void) => (
    <Field label={label}>
      {(control) => (
        <Input {...control} value={value} onChange={(event) => set(event.target.value)} onKeyDown={onKeyDown} />
      )}
    </Field>
  )
  const isDocuments = draft.kind === 'documents'
  return (
    <Card title={t(m.test)} description={t(m.testHint)}>
      <div className="flex flex-wrap items-end gap-3">
        {input(t(isDocuments ? m.orderId : m.number), number, setNumber)}
        {isDocuments && input(t(shipmentFields.type), docType, setDocType)}
        <Button loading={test.isPending} disabled={!number.trim()} onClick={run}>
          {t(m.test)}
        </Button>
      </div>
      {test.error && <Notice tone="danger">{test.error.message}</Notice>}
      {test.data && <Outcome {...test.data} />}
    </Card>
  )
}
