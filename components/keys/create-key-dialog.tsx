'use client'

import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import type { UseFormReturn } from 'react-hook-form'
import { memberOption } from '@/components/calls/use-choices'
import { CheckboxGroupField, FormDialog, RadioField, SelectField, TextField } from '@/components/patterns'
import { type OperationOutput, useAction, useFormat, useSession, useT } from '@/components/shell'
import { Button } from '@/components/ui'
import { type KeyPreset, keyPresets } from '@/lib/shared/key-presets'
import { common } from '@/lib/shared/messages/common'
import { keyFormMessages as f, keyMessages as m } from '@/lib/shared/messages/keys'
import { capabilities, capabilityNames } from '@/lib/shared/permissions'
import { LimitFields, ScopeFields } from './key-fields'
import { type NewKeyValues, settingsOf, valuesOf } from './key-values'
import { ToolNames } from './tool-names'
import type { KeyList, Tool } from './types'

const presetNames = ['business', 'coding', 'custom'] as const

function planSwitches(tools: Tool[], values: NewKeyValues): { on: string[]; off: string[]; enabled: string[] } {
  const preset: KeyPreset = keyPresets[values.preset]
  const covered = tools.filter((tool) => values.capabilities.includes(tool.capability))
  const names = (keep: (tool: Tool) => boolean) => covered.filter(keep).map((tool) => tool.name)
  const isOn = (tool: Tool) => tool.onByDefault || preset.enable.includes(tool.name)
  return {
    on: names(isOn),
    off: names((tool) => !isOn(tool)),
    enabled: names((tool) => preset.enable.includes(tool.name)),
  }
}

function SwitchPreview({ on, off }: { on: string[]; off: string[] }): ReactNode {
  const t = useT()
  const groups = [
    { label: f.switchedOn, names: on, tone: 'success' },
    { label: f.switchedOff, names: off, tone: 'neutral' },
  ] as const
  return (
    <div className="space-y-2 rounded-md border p-3 empty:hidden">
      {groups.map(
        ({ label, names, tone }) =>
          names.length > 0 && (
            <div key={tone} className="space-y-1">
              <p className="text-muted-foreground text-xs">{t(label)}</p>
              <ToolNames names={names} tone={tone} />
            </div>
          ),
      )}
    </div>
  )
}

interface CreateKeyDialogProps {
  keys: KeyList
  tools: Tool[]
  onCreated: (made: OperationOutput<'keys.create'>) => void
}

export function CreateKeyDialog({ keys, tools, onCreated }: CreateKeyDialogProps): ReactNode {
  const t = useT()
  const format = useFormat()
  const { member } = useSession()
  const create = useAction('keys.create')
  const defaults: NewKeyValues = {
    ...valuesOf(undefined, format),
    preset: 'business',
    capabilities: [...keyPresets.business.capabilities],
    memberId: '',
  }

  function applyPreset(form: UseFormReturn<NewKeyValues>): void {
    const preset = keyPresets[form.getValues('preset')]
    form.setValue('capabilities', [...preset.capabilities])
    form.setValue('memberId', preset.personal && keys.holders.some(({ id }) => id === member.id) ? member.id : '')
  }

  async function submit(values: NewKeyValues): Promise<void> {
    const switches = Object.fromEntries(planSwitches(tools, values).enabled.map((name) => [name, 'on' as const]))
    const own = { capabilities: values.capabilities, memberId: values.memberId || null, switches }
    onCreated(await create.mutateAsync({ ...settingsOf(values, format), ...own }))
  }

  const trigger = (
    <Button variant="primary" icon={Plus}>
      {t(m.create)}
    </Button>
  )
  return (
    <FormDialog
      trigger={trigger}
      title={t(m.create)}
      submitLabel={t(common.create)}
      defaultValues={defaults}
      onSubmit={submit}
    >
      {(values, form) => (
        <>
          <TextField required name="name" label={t(common.name)} maxLength={100} />
          <RadioField
            name="preset"
            label={t(f.preset)}
            onPick={() => applyPreset(form)}
            options={presetNames.map((value) => ({ value, label: t(f[value]), hint: t(f[`${value}Hint`]) }))}
          />
          {values.preset === 'custom' && (
            <CheckboxGroupField
              required
              name="capabilities"
              label={t(m.capabilities)}
              options={capabilities.map((value) => ({ value, label: t(capabilityNames[value]) }))}
            />
          )}
          <SwitchPreview {...planSwitches(tools, values)} />
          <SelectField
            name="memberId"
            label={t(m.holder)}
            placeholder={t(f.sharedOption)}
            hint={t(values.memberId ? f.personalHint : f.sharedHint)}
            options={keys.holders.map(memberOption)}
          />
          <LimitFields values={values} planRate={keys.planRate} />
          <details
            ref={(details) => void (details && form.formState.errors.categoryIds && details.setAttribute('open', ''))}
            className="border-t pt-3"
          >
            <summary className="py-0.5 font-medium">{t(f.more)}</summary>
            <div className="space-y-4 pt-3">
              <ScopeFields values={values} />
            </div>
          </details>
        </>
      )}
    </FormDialog>
  )
}
