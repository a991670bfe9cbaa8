'use client'

import { cloneElement, type ReactElement, type ReactNode, useState } from 'react'

/** A dialog is opened either by its own `trigger` button, or from outside by `open` and `onClose`. */
export interface Disclosure {
  trigger?: ReactElement<{ onClick?: () => void; 'aria-haspopup'?: 'dialog' }>
  open?: boolean
  onClose?: () => void
}

export function useDisclosure({ trigger, open, onClose }: Disclosure): {
  button: ReactNode
  isOpen: boolean
  close: () => void
} {
  const [triggered, setTriggered] = useState(false)
  return {
    button: trigger && cloneElement(trigger, { onClick: () => setTriggered(true), 'aria-haspopup': 'dialog' }),
    isOpen: triggered || (open ?? !trigger),
    close() {
      setTriggered(false)
      onClose?.()
    },
  }
}
