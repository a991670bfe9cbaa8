'use client'

import { RotateCcw, RotateCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { ConfirmDialog, FormDialog, TextareaField } from '@/components/patterns'
import { useAction, useFormat, useSession, useT } from '@/components/shell'
import { Button, Card, Notice, Select } from '@/components/ui'
import { ApprovalActions } from '@/components/workflows/approval-actions'
import { StatusBadge, wordReason } from '@/components/workflows/status'
import { useTitles } from '@/components/workflows/use-titles'
import { limits } from '@/lib/features/workflows/schema'
import { execution as m, statusNames } from '@/lib/shared/messages/workflows-console'
import { AttemptTabs } from './attempt-tabs'
import { describeUsage } from './describe-usage'
import { RetryButton } from './retry-button'
import type { Attempt, Execution, Step } from './types'

interface StepPanelProps {
  execution: Execution
  step: Step
  attempt: Attempt | undefined
  onSelect: (step: string, attempt?: number) => void
  onOpenArtifact: (id: string) => void
}

function StepControls({ execution, step, onSelect }: StepPanelProps): ReactNode {
  const { id, workflow, mayControl, state } = execution
  const t = useT()
  const title = useTitles().step(workflow, step.phase)
  const control = useAction('workflows.control', { onSuccess: () => onSelect(step.phase) })
  if (!mayControl || state === 'abandoned') return null
  if (step.status === 'running') {
    return (
      <ConfirmDialog
        trigger={<Button icon={RotateCw}>{t(m.restart)}</Button>}
        title={`${t(m.restart)} · ${title}`}
        description={t(m.restartLoses)}
        confirmLabel={t(m.restart)}
        onConfirm={() => control.mutateAsync({ id, action: 'retry_step', step: step.phase })}
      />
    )
  }
  if (step.status === 'failed') {
    return <RetryButton execution={execution} step={step.phase} onSuccess={() => onSelect(step.phase)} />
  }
  if (step.status !== 'completed') return null
  return (
    <FormDialog
      trigger={<Button icon={RotateCcw}>{t(m.rerun)}</Button>}
      title={`${t(m.rerun)} · ${title}`}
      description={t(m.rerunEffect)}
      submitLabel={t(m.rerun)}
      defaultValues={{ reason: '' }}
      onSubmit={({ reason }) => control.mutateAsync({ id, action: 'rerun', step: step.phase, reason })}
    >
      <TextareaField name="reason" label={t(m.rerunNote)} maxLength={limits.commentChars} />
    </FormDialog>
  )
}

export function StepPanel(props: StepPanelProps): ReactNode {
  const { execution, step, attempt, onSelect, onOpenArtifact } = props
  const t = useT()
  const titles = useTitles()
  const format = useFormat()
  const { can } = useSession()
  const attempts = execution.attempts.filter((one) => one.step === step.phase)
  const facts = [
    titles.agent(step.agent),
    attempt?.model,
    typeof attempt?.durationMs === 'number' && format.duration(attempt.durationMs),
    attempt?.tokens && describeUsage(t, format, attempt),
  ]
  const actions = (
    <>
      {attempts.length > 1 && (
        <Select
          aria-label={t(m.attempt)}
          value={attempt?.number}
          onChange={(event) => onSelect(step.phase, Number(event.target.value))}
          options={attempts.map(({ number, status }) => ({
            value: String(number),
            label: `${t(m.attemptNumber, { number })} · ${t(statusNames[status])}`,
          }))}
        />
      )}
      <StepControls key={step.phase} {...props} />
    </>
  )

  return (
    <Card
      title={
        <span className="flex flex-wrap items-center gap-2">
          {titles.step(execution.workflow, step.phase)} <StatusBadge status={step.status} />
        </span>
      }
      description={facts.filter(Boolean).join(' · ')}
      actions={actions}
    >
      {attempt?.status === 'awaiting_approval' && (
        <Notice
          tone="warning"
          className="items-center"
          action={
            can('approvals') && (
              <ApprovalActions
                key={`${step.phase}/${attempt.number}`}
                executionId={execution.id}
                step={step.phase}
                attempt={attempt.number}
              />
            )
          }
        >
          {t(step.atLoopLimit ? m.atLoopLimit : m.waits)}
        </Notice>
      )}
      {step.unattended && (
        <Notice tone="warning">
          {execution.process === 'stdio' ? t(m.waitsForStdio, { root: execution.root ?? '~' }) : t(m.waitsForRunner)}
        </Notice>
      )}
      {attempt?.note && (
        <Notice tone={attempt.status === 'failed' ? 'danger' : 'neutral'} title={t(statusNames[attempt.status])}>
          {wordReason(t, attempt.note)}
        </Notice>
      )}
      {attempt ? (
        <AttemptTabs
          key={`${step.phase}/${attempt.number}`}
          execution={execution}
          attempt={attempt}
          onOpenArtifact={onOpenArtifact}
        />
      ) : (
        <>
          <p className="wrap-anywhere">{step.description}</p>
          <p className="text-muted-foreground">{t(m.notStarted)}</p>
        </>
      )}
    </Card>
  )
}
