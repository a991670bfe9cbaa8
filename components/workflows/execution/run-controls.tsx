'use client'

import { Download, Pause, Play, Trash2 } from 'lucide-react'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { ConfirmDialog } from '@/components/patterns'
import { downloadUrl, useAction, useT } from '@/components/shell'
import { Button, CopyButton, LinkButton } from '@/components/ui'
import { openStates } from '@/lib/features/workflows/schema'
import { common } from '@/lib/shared/messages/common'
import { execution as m } from '@/lib/shared/messages/workflows-console'
import type { Execution } from './types'

export function RunControls({ id, state, mayControl, pickUpPrompt, attempts, steps }: Execution): ReactNode {
  const t = useT()
  const router = useRouter()
  const remove = useAction('workflows.delete', {
    success: common.deleted,
    onSuccess: () => router.push('/workflows/executions'),
  })
  const control = useAction('workflows.control')
  const needsClient = steps.some(({ status, runner }) => status === 'running' && runner === 'client')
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
          onConfirm={() => remove.mutateAsync({ id })}
        />
      )}
    </>
  )
}
