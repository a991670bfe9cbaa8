'use client'

import { RotateCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { FormDialog, NumberField } from '@/components/patterns'
import { useAction, useT } from '@/components/shell'
import { Button } from '@/components/ui'
import { execution as m, monitor } from '@/lib/shared/messages/workflows-console'
import type { Execution } from './types'

interface RetryButtonProps {
  execution: Execution
  /** Without it, every failed step. */
  step?: string
  onSuccess?: () => void
}

/** A step on the server may have failed for lack of tokens, so its retry offers a new budget. */
export function RetryButton({
  execution: { id, steps, tokens, tokenBudget },
  step,
  onSuccess,
}: RetryButtonProps): ReactNode {
  const t = useT()
  const control = useAction('workflows.control', { onSuccess })
  const label = t(step ? m.retry : m.retryAll)
  const retry = { id, action: 'retry_step', step } as const
  const failed = steps.filter(({ phase, status }) => status === 'failed' && phase === (step ?? phase))
  if (failed.every(({ runner }) => runner === 'client')) {
    return (
      <Button icon={RotateCw} loading={control.isPending} onClick={() => control.mutate(retry)}>
        {label}
      </Button>
    )
  }
  return (
    <FormDialog
      trigger={<Button icon={RotateCw}>{label}</Button>}
      title={label}
      submitLabel={t(m.retry)}
      defaultValues={{ budget: tokenBudget }}
      onSubmit={({ budget }) => control.mutateAsync({ ...retry, tokenBudget: budget ?? undefined })}
    >
      <NumberField name="budget" label={t(monitor.tokenBudget)} hint={t(m.budgetHint, { tokens })} min={1} step={1} />
    </FormDialog>
  )
}
