'use client'

import { Play } from 'lucide-react'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { FormDialog, NumberField, RadioField, SelectField, TextareaField } from '@/components/patterns'
import { useAction, useOperation, useSession, useT } from '@/components/shell'
import { Button } from '@/components/ui'
import type { Runner } from '@/lib/features/workflows/schema'
import { monitor as m } from '@/lib/shared/messages/workflows-console'
import { executionHref } from './addresses'

interface Values {
  workflow: string
  task: string
  runner: Runner
  ownerId: string
  tokenBudget: number | null
}

function Fields({ workflow, runner }: Values): ReactNode {
  const t = useT()
  const { can } = useSession()
  const workflows = useOperation('library.list', {}).data?.filter(({ kind }) => kind === 'workflow') ?? []
  const owners = useOperation('workflows.owners', {}).data ?? []
  return (
    <>
      <SelectField
        name="workflow"
        label={t(m.workflow)}
        hint={workflows.find(({ name }) => name === workflow)?.description}
        placeholder={t(m.chooseWorkflow)}
        options={workflows.map(({ name, title }) => ({ value: name, label: title ?? name }))}
        required
      />
      <TextareaField name="task" label={t(m.task)} hint={t(m.taskHint)} rows={6} required={runner === 'server'} />
      <RadioField
        name="runner"
        label={t(m.runner)}
        options={[
          { value: 'client', label: t(m.byClient), hint: t(m.byClientHint) },
          { value: 'server', label: t(m.byServer), hint: t(m.byServerHint), disabled: !can('subagents') },
        ]}
      />
      {runner === 'server' && <NumberField name="tokenBudget" label={t(m.tokenBudget)} min={1} step={1} />}
      {runner === 'client' && owners.length > 0 && (
        <SelectField
          name="ownerId"
          label={t(m.owner)}
          placeholder={t(m.ownAccount)}
          options={owners.map(({ id, name }) => ({ value: id, label: name }))}
        />
      )}
    </>
  )
}

export function StartRunDialog({ workflow = '', quiet }: { workflow?: string; quiet?: boolean }): ReactNode {
  const t = useT()
  const router = useRouter()
  const start = useAction('workflows.start', { onSuccess: ({ id }) => router.push(executionHref(id)) })
  if (!useSession().can('workflows')) return null
  return (
    <FormDialog<Values>
      trigger={
        <Button variant={quiet ? 'secondary' : 'primary'} icon={Play}>
          {t(m.start)}
        </Button>
      }
      title={t(m.start)}
      submitLabel={t(m.start)}
      defaultValues={{ workflow, task: '', runner: 'client', ownerId: '', tokenBudget: null }}
      onSubmit={({ ownerId, tokenBudget, ...values }) =>
        start.mutateAsync(
          values.runner === 'server'
            ? { ...values, tokenBudget: tokenBudget ?? undefined }
            : { ...values, ownerId: ownerId || undefined },
        )
      }
    >
      {(values) => <Fields {...values} />}
    </FormDialog>
  )
}
