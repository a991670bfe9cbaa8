'use client'

import type { ReactNode } from 'react'
import type { UseFormReturn } from 'react-hook-form'
import { Form, SelectField, TextareaField, TextField } from '@/components/patterns'
import { useT } from '@/components/shell'
import { Segmented } from '@/components/ui'
import type { Translate } from '@/lib/shared/i18n'
import { callMessages } from '@/lib/shared/messages/calls'
import { common } from '@/lib/shared/messages/common'
import { playgroundMessages as m } from '@/lib/shared/messages/playground'
import { type ArgumentField, type Arguments, fieldsOf, isObject, toArguments, toTexts } from './argument-fields'

interface Values {
  mode: 'form' | 'json'
  /** By position: an argument's name may hold dots, which the form would read as a path. */
  texts: string[]
  json: string
}

function jsonProblem(text: string, t: Translate): string | undefined {
  try {
    JSON.parse(text)
    return undefined
  } catch (error) {
    return t(m.notJson, { cause: (error as Error).message })
  }
}

const shown = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))

function Argument({ field, at }: { field: ArgumentField; at: number }): ReactNode {
  const t = useT()
  const { kind, required, description, fallback } = field
  const hint = [description, kind === 'lines' && t(m.onePerLine), kind === 'json' && t(m.asJson)]
    .filter(Boolean)
    .join(' ')
  const props = {
    name: `texts.${at}`,
    label: field.name,
    required,
    hint,
    placeholder: fallback === undefined ? undefined : shown(fallback),
  }
  if (kind === 'choice') {
    return (
      <SelectField
        {...props}
        placeholder={t(m.unset)}
        options={field.choices.map((choice) => ({ value: JSON.stringify(choice), label: shown(choice) }))}
      />
    )
  }
  if (kind === 'number')
    return (
      <TextField
        {...props}
        inputMode="decimal"
        validate={(text) => (Number.isFinite(Number(text)) ? undefined : t(common.notANumber))}
      />
    )
  if (kind === 'json')
    return (
      <TextareaField
        {...props}
        rows={3}
        spellCheck={false}
        className="font-mono"
        validate={(text) => jsonProblem(text, t)}
      />
    )
  return kind === 'line' ? (
    <TextField {...props} />
  ) : (
    <TextareaField {...props} rows={2} className="field-sizing-content max-h-64 min-h-8" />
  )
}

export function ArgumentForm({
  schema,
  onRun,
}: {
  schema: Arguments
  onRun: (values: Arguments) => Promise<unknown>
}): ReactNode {
  const t = useT()
  const fields = fieldsOf(schema)
  const defaults: Values = { mode: 'form', texts: toTexts(fields, {}), json: '{}' }
  const read = ({ mode, texts, json }: Values): Arguments =>
    mode === 'form' ? toArguments(fields, texts) : JSON.parse(json.trim() || '{}')
  const checkJson = (text: string) => jsonProblem(text, t) ?? (isObject(JSON.parse(text)) ? undefined : t(m.notObject))

  // What was typed carries over. Text that cannot be read stays where it is, with its error.
  function switchTo(mode: Values['mode'], form: UseFormReturn<Values>): void {
    try {
      const values = read(form.getValues())
      form.reset({ mode, texts: toTexts(fields, values), json: JSON.stringify(values, null, 2) })
    } catch {
      form.trigger()
    }
  }

  return (
    <Form defaultValues={defaults} submitLabel={t(m.run)} onSubmit={(values) => onRun(read(values))}>
      {({ mode }, form) => (
        <>
          <div className="flex items-center justify-between border-t pt-4">
            <h2 className="font-semibold">{t(callMessages.arguments)}</h2>
            <Segmented
              label={t(m.input)}
              value={mode}
              onChange={(next) => switchTo(next, form)}
              options={(['form', 'json'] as const).map((value) => ({ value, label: t(m[value]) }))}
            />
          </div>
          {mode === 'json' && (
            <TextareaField
              name="json"
              label={t(m.json)}
              rows={10}
              spellCheck={false}
              className="font-mono"
              validate={checkJson}
            />
          )}
          {mode === 'form' && fields.map((field, at) => <Argument key={field.name} field={field} at={at} />)}
          {mode === 'form' && fields.length === 0 && <p className="text-muted-foreground">{t(m.noArguments)}</p>}
        </>
      )}
    </Form>
  )
}
