'use client'

import type { ReactNode } from 'react'
import { SecretDialog } from '@/components/patterns'
import { useT } from '@/components/shell'
import { INVITATION_DAYS } from '@/lib/features/members/schema'
import { memberTexts as m } from '@/lib/shared/messages/members-console'

/** Shows the invitation link that an action made, once. */
export function LinkDialog({ from }: { from: { data?: { link: string }; reset(): void } }): ReactNode {
  const t = useT()
  return (
    <SecretDialog
      title={t(m.link)}
      description={t(m.linkHint, { days: INVITATION_DAYS })}
      secret={from.data?.link}
      onClose={from.reset}
    />
  )
}
