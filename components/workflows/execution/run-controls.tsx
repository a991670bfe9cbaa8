'use client'

import { Download, Pause, Play, Trash2 } from 'lucide-react'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { toast } from 'sonner'
import { ConfirmDialog } from '@/components/patterns'
import { callOperation, downloadUrl, useAction, useT } from '@/components/shell'
import { Button, CopyButton, LinkButton } from '@/components/ui'
import { openStates } from '@/lib/features/workflows/schema'
import { common } from '@/lib/shared/messages/common'
import { execution as m } from '@/lib/shared/messages/workflows-console'
import { RetryButton } from './retry-button'
import type { Execution } from './types'

export function RunControls(execution: Execution): ReactNode {
  const { id, state, mayControl, pickUpPrompt, attempts, steps } = execution
  const t = useT()
  const router = useRouter()
  // Not an action, which would ask again for the run that has just gone.
  async function remove(): Promise<void> {
    await callOperation('workflows.delete', { id })
    toast.success(t(common.deleted))
    router.push('/workflows/executions')
  }
  const control = useAction('workflows.control')
  const needsClient = steps.some(({ status, runner }) => status === 'running' && runner === 'client')
  const failures = steps.filter(({ status }) => status === 'failed').length
  const toggle =
    state === 'paused' ? ({ action: 'resume', icon: Play } as const) : ({ action: 'pause', icon: Pause } as const)
  return (
    <>
      {needsClient && <CopyButton text={pickUpPrompt}>{t(m.copyPrompt)}</CopyButton>}
      {attempts.some(({ durationMs }) => durationMs !== null) && (
        <LinkButton download icon={Download} href={downloadUrl('workflows.downloadAll', { id })}>
          {t(m.downloadAll)}
        </LinkButton>
      )}
      {mayControl && state !== 'abandoned' && failures > 1 && <RetryButton execution={execution} />}
      {mayControl && (state === 'running' || state === 'paused') && (
        <Button
          icon={toggle.icon}
          loading={control.isPending}
          onClick={() => control.mutate({ id, action: toggle.action })}
        >
          {t(m[toggle.action])}
        </Button>
      )}
      {mayControl && state !== 'completed' && state !== 'abandoned' && (
        <ConfirmDialog
          trigger={<Button variant="danger">{t(m.abandon)}</Button>}
          title={t(m.abandonTitle)}
          description={t(m.abandonLoses)}
          confirmLabel={t(m.abandon)}
          onConfirm={() => control.mutateAsync({ id, action: 'abandon' })}
        />
      )}
      {mayControl && !openStates.includes(state) && (
        <ConfirmDialog
          trigger={
            <Button variant="danger" icon={Trash2}>
              {t(common.delete)}
            </Button>
          }
          title={t(m.deleteTitle)}
          description={t(m.deleteLoses)}
          confirmLabel={t(common.delete)}
          onConfirm={remove}
        />
      )}
    </>
  )
}
