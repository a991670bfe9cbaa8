'use client'

import { type ReactNode, useState } from 'react'
import { useFormContext } from 'react-hook-form'
import { CheckboxGroupField, TextareaField } from '@/components/patterns'
import { linesOf } from '@/components/patterns/lines-of'
import { type OperationOutput, useAction, useT } from '@/components/shell'
import { Button } from '@/components/ui'
import { upstreamsConsole as m } from '@/lib/shared/messages/upstreams-console'

export type Roles = OperationOutput<'upstreams.list'>['roles']

/** A Chinese keyboard types the colon at full width. */
const separators = { ':': /[:：]/, '=': /=/ }

export const pairsOf = (text: string, separator: keyof typeof separators): Record<string, string> =>
  Object.fromEntries(
    linesOf(text).map((line) => {
      const at = line.search(separators[separator])
      return [line.slice(0, at).trim(), line.slice(at + 1).trim()]
    }),
  )

export const sourceOf = (text: string): { documentUrl?: string; document?: string } =>
  /^https?:\/\/\S+$/.test(text.trim()) ? { documentUrl: text.trim() } : { document: text }

/** Headers, or a command's variables, in the field `secrets`. */
export function SecretsField({ isCommand, keepsSaved }: { isCommand: boolean; keepsSaved?: boolean }): ReactNode {
  const t = useT()
  const separator = isCommand ? '=' : ':'
  const validate = (text: string): string | undefined => {
    const line = text.split('\n').findIndex((one) => one.trim() && one.trim().search(separators[separator]) < 1) + 1
    return line > 0 ? t(m.badLine, { line, separator }) : undefined
  }
  return (
    <TextareaField
      name="secrets"
      label={t(isCommand ? m.variables : m.headers)}
      hint={`${t(isCommand ? m.variablesHint : m.headersHint)} ${keepsSaved ? t(m.keepSecrets) : ''}`}
      placeholder={isCommand ? 'API_TOKEN=…' : 'Authorization: Bearer …'}
      rows={2}
      spellCheck={false}
      validate={validate}
    />
  )
}

/** The fields `source` and `operations`. For a new server it also suggests `url`. */
export function OpenApiFields({ isNew }: { isNew?: boolean }): ReactNode {
  const t = useT()
  const form = useFormContext<{ source: string; url: string }>()
  const [operations, setOperations] = useState<OperationOutput<'upstreams.previewOpenApi'>['operations']>()
  const read = useAction('upstreams.previewOpenApi', {
    onSuccess(document) {
      setOperations(document.operations)
      if (isNew && !form.getValues('url')) form.setValue('url', document.url)
    },
  })
  return (
    <>
      <TextareaField
        name="source"
        label={t(m.document)}
        hint={t(isNew ? m.documentHint : m.keepOperations)}
        rows={2}
        required={isNew}
      />
      <Button loading={read.isPending} onClick={() => read.mutate(sourceOf(form.getValues('source')))}>
        {t(m.readDocument)}
      </Button>
      {operations && (
        <div className="max-h-64 overflow-y-auto rounded-md border p-3">
          <CheckboxGroupField
            name="operations"
            label={t(m.operations)}
            columns={1}
            options={operations.map(({ id, method, path, summary, unusable }) => ({
              value: id,
              label: `${method} ${path}`,
              hint: unusable ?? summary,
              disabled: unusable !== null,
            }))}
          />
        </div>
      )}
    </>
  )
}

export function RolesField({ roles }: { roles: Roles }): ReactNode {
  const t = useT()
  const options = roles.map(({ id, name }) => ({ value: id, label: name }))
  return <CheckboxGroupField name="roleIds" label={t(m.roles)} hint={t(m.rolesHint)} options={options} />
}
