'use client'

import type { ReactNode } from 'react'
import { ClientSetup } from '@/components/connect/client-setup'
import { SecretDialog } from '@/components/patterns'

/** The one moment at which a configuration can hold the real key. */
export function KeySecretDialog(props: { title: string; secret: string | undefined; onClose: () => void }): ReactNode {
  return (
    <SecretDialog {...props}>
      <ClientSetup secret={props.secret} />
    </SecretDialog>
  )
}
