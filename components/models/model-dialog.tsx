'use client'

import type { ReactNode } from 'react'
import type { UseFormReturn } from 'react-hook-form'
import {
  CheckboxField,
  Field,
  FieldRow,
  FormDialog,
  NumberField,
  SelectField,
  SwitchField,
  TextareaField,
  TextField,
} from '@/components/patterns'
import { type OperationOutput, useAction, useT } from '@/components/shell'
import { Select } from '@/components/ui'
import { DEFAULT_MODEL, type ModelKind, modelKinds, officialUrls, providers } from '@/lib/features/models/schema'
import { common } from '@/lib/shared/messages/common'
import { modelPage as m } from '@/lib/shared/messages/models-console'
import { type PresetName, presetFields, presets } from './presets'

export type ModelRow = OperationOutput<'models.list'>[number]

function valuesOf(model: ModelRow | undefined) {
  return {
    ...presetFields('qwen', 'chat'),
    ...{ kind: 'chat' as ModelKind, streaming: false, isDefault: false },
    ...model,
    baseUrl: model ? (model.baseUrl ?? '') : presets.qwen.baseUrl,
    preset: 'qwen' as PresetName,
    apiKey: '',
    inputPrice: model?.inputPrice ?? null,
    outputPrice: model?.outputPrice ?? null,
    fallback: model?.fallback ?? '',
    extraBody: Object.keys(model?.extraBody ?? {}).length > 0 ? JSON.stringify(model?.extraBody, null, 2) : '',
  }
}
type Values = ReturnType<typeof valuesOf>

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text.trim() || '{}')
    return value?.constructor === Object ? value : undefined
  } catch {
    return undefined
  }
}

const endpointOf = ({ provider, baseUrl }: Pick<ModelRow, 'provider' | 'baseUrl'>): string => {
  const url = baseUrl?.trim() || officialUrls[provider]
  return `${provider} ${URL.canParse(url) ? new URL(url).origin : url}`
}

function PresetFields({ values, form }: { values: Values; form: UseFormReturn<Values> }): ReactNode {
  const t = useT()
  const apply = (preset: PresetName, kind: ModelKind) =>
    form.reset({ ...values, ...presetFields(preset, kind), preset, kind, apiKey: '' })
  return (
    <FieldRow>
      <Field label={t(m.preset)}>
        {(control) => (
          <Select
            {...control}
            options={(Object.keys(presets) as PresetName[]).map((value) => ({ value, label: t(m.presets[value]) }))}
            value={values.preset}
            onChange={(event) => apply(event.target.value as PresetName, values.kind)}
          />
        )}
      </Field>
      <Field label={t(m.kind)}>
        {(control) => (
          <Select
            {...control}
            options={modelKinds.map((value) => ({ value, label: t(m.kinds[value]) }))}
            value={values.kind}
            onChange={(event) => apply(values.preset, event.target.value as ModelKind)}
          />
        )}
      </Field>
    </FieldRow>
  )
}

interface ModelDialogProps {
  /** Absent for a new model. */
  model?: ModelRow
  all: readonly ModelRow[]
  onClose: () => void
}

export function ModelDialog({ model, all, onClose }: ModelDialogProps): ReactNode {
  const t = useT()
  const save = useAction('models.save', { success: common.saved })
  const spares = all.filter(({ kind, name }) => kind === 'chat' && name !== model?.name && name !== DEFAULT_MODEL)
  const keyHint = (values: Values) => {
    if (!model?.hasKey) return m.apiKeyHint
    return endpointOf(model) === endpointOf(values) ? m.apiKeyKept : m.apiKeyCleared
  }
  const submit = ({ apiKey, fallback, extraBody, ...values }: Values) =>
    save.mutateAsync({
      ...values,
      id: model?.id ?? undefined,
      apiKey: apiKey || undefined,
      fallback: fallback || null,
      extraBody: parseObject(extraBody),
    })
  return (
    <FormDialog
      title={t(model ? m.edit : m.add)}
      size="lg"
      defaultValues={valuesOf(model)}
      onSubmit={submit}
      onClose={onClose}
    >
      {(values, form) => (
        <>
          {!model && <PresetFields values={values} form={form} />}
          <FieldRow>
            <TextField name="name" label={t(common.name)} hint={t(m.nameHint)} required maxLength={100} />
            <TextField name="modelId" label={t(m.modelId)} hint={t(m.modelIdHint)} required maxLength={200} />
          </FieldRow>
          <TextField
            name="baseUrl"
            label={t(m.baseUrl)}
            hint={t(m.baseUrlHint)}
            placeholder={officialUrls[values.provider]}
            required={!model && values.preset === 'other'}
          />
          <FieldRow>
            <TextField
              name="apiKey"
              type="password"
              autoComplete="new-password"
              label={t(m.apiKey)}
              hint={t(keyHint(values))}
            />
            <SelectField
              name="provider"
              label={t(m.format)}
              options={providers.map((value) => ({ value, label: t(m.formats[value]) }))}
            />
          </FieldRow>
          <FieldRow>
            <NumberField name="inputPrice" label={t(m.inputPrice)} hint={t(m.priceHint)} min={0} />
            {values.kind === 'chat' && <NumberField name="outputPrice" label={t(m.outputPrice)} min={0} />}
          </FieldRow>
          {values.kind === 'chat' && (
            <>
              <FieldRow>
                <NumberField name="contextTokens" label={t(m.contextTokens)} min={1000} required />
                <SelectField
                  name="fallback"
                  label={t(m.fallback)}
                  placeholder={t(common.none)}
                  options={[...new Set(spares.map(({ name }) => name))].map((name) => ({ value: name, label: name }))}
                />
              </FieldRow>
              <SwitchField name="streaming" label={t(m.streaming)} hint={t(m.streamingHint)} />
            </>
          )}
          <TextareaField
            name="extraBody"
            label={t(m.extraBody)}
            hint={t(m.extraBodyHint)}
            rows={2}
            className="font-mono"
            validate={(text) => (parseObject(text) ? undefined : t(m.notAnObject))}
          />
          <CheckboxField name="isDefault" label={t(m.makeDefault)} />
        </>
      )}
    </FormDialog>
  )
}
