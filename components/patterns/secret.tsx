'use client'

import type { ReactNode } from 'react'
import { useT } from '@/components/shell'
import { Button, CopyButton, Dialog, Notice } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'

export function ShowOnceSecret({ secret }: { secret: string }): ReactNode {
  const t = useT()
  return (
    <div className="space-y-2">
      <div className="flex items-center gap-2 rounded-md border bg-subtle py-1.5 pr-1.5 pl-3">
        <code data-testid="secret" className="min-w-0 flex-1 select-all break-all text-xs">
          {secret}
        </code>
        <CopyButton text={secret} size="sm">
          {t(common.copy)}
        </CopyButton>
      </div>
      <Notice tone="warning">{t(common.secretOnce)}</Notice>
    </div>
  )
}

interface SecretDialogProps {
  title: string
  description?: ReactNode
  /** The dialog is open while there is one. */
  secret: string | null | undefined
  onClose: () => void
  children?: ReactNode
}

export function SecretDialog({ secret, children, ...props }: SecretDialogProps): ReactNode {
  const t = useT()
  if (!secret) return null
  const footer = (
    <Button variant="primary" onClick={props.onClose}>
      {t(common.done)}
    </Button>
  )
  return (
    <Dialog {...props} open persistent footer={footer}>
      <ShowOnceSecret secret={secret} />
      {children}
    </Dialog>
  )
}
