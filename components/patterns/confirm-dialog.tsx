'use client'

import type { ReactNode } from 'react'
import { FormDialog } from './form'
import type { Disclosure } from './use-disclosure'

interface ConfirmDialogProps extends Disclosure {
  title: string
  /** What will be lost. */
  description: ReactNode
  confirmLabel: string
  danger?: boolean
  onConfirm: () => unknown
}

export function ConfirmDialog({
  description,
  confirmLabel,
  danger = true,
  onConfirm,
  ...props
}: ConfirmDialogProps): ReactNode {
  return (
    <FormDialog
      {...props}
      size="sm"
      danger={danger}
      defaultValues={{}}
      submitLabel={confirmLabel}
      onSubmit={() => onConfirm()}
    >
      <div className="wrap-anywhere">{description}</div>
    </FormDialog>
  )
}
