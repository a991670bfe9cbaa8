'use client'

import type { ComponentProps, ReactNode } from 'react'
import {
  CheckboxGroupField,
  FieldRow,
  FormDialog,
  SelectField,
  SwitchField,
  TextareaField,
  TextField,
} from '@/components/patterns'
import { type OperationOutput, useAction, useOperation, useT } from '@/components/shell'
import { DEFAULT_MODEL } from '@/lib/features/models/schema'
import { agentsConsole as m } from '@/lib/shared/messages/agents-console'
import { common } from '@/lib/shared/messages/common'

export type Agent = OperationOutput<'agents.list'>['items'][number]

export function AgentDialog({
  agent,
  trigger,
}: { agent?: Agent } & Pick<ComponentProps<typeof FormDialog>, 'trigger'>): ReactNode {
  const t = useT()
  const save = useAction('agents.save', { success: common.saved })
  const categories = useOperation('knowledge.categories', {}).data?.items
  const known = (useOperation('models.names', {}).data ?? []).map(({ name }) => name)
  // A model that has since been removed must still show, or saving would hide the fault.
  const models = [...new Set([...known, agent?.model ?? DEFAULT_MODEL])].filter((name) => name !== DEFAULT_MODEL)
  return (
    <FormDialog
      trigger={trigger}
      title={t(agent ? m.edit : m.add)}
      size="lg"
      defaultValues={{
        name: agent?.name ?? '',
        instructions: agent?.instructions ?? '',
        model: agent?.model ?? '',
        everyCategory: !agent?.categoryIds,
        categoryIds: [...(agent?.categoryIds ?? [])],
        enabled: agent?.enabled ?? true,
        isDefault: agent?.isDefault ?? false,
      }}
      onSubmit={({ everyCategory, categoryIds, ...values }) => {
        const existing = categoryIds.filter((id) => categories?.some((category) => category.id === id) ?? true)
        return save.mutateAsync({ ...values, id: agent?.id, categoryIds: everyCategory ? null : existing })
      }}
    >
      {({ everyCategory }) => (
        <>
          <FieldRow>
            <TextField name="name" label={t(common.name)} required />
            <SelectField
              name="model"
              label={t(m.model)}
              placeholder={t(m.defaultModel)}
              options={models.map((name) => ({ value: name, label: name }))}
            />
          </FieldRow>
          <TextareaField name="instructions" label={t(m.instructions)} hint={t(m.instructionsHint)} rows={6} />
          <SwitchField name="everyCategory" label={t(m.everyCategory)} hint={t(m.everyCategoryHint)} />
          {!everyCategory && (
            <CheckboxGroupField
              name="categoryIds"
              label={t(m.categories)}
              options={(categories ?? []).map(({ id, name }) => ({ value: id, label: name }))}
            />
          )}
          <SwitchField name="isDefault" label={t(m.isDefault)} hint={t(m.isDefaultHint)} />
          <SwitchField name="enabled" label={t(m.enabled)} />
        </>
      )}
    </FormDialog>
  )
}
