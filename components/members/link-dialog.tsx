'use client'

import type { ReactNode } from 'react'
import { SecretDialog } from '@/components/patterns'
import { useSession, useT } from '@/components/shell'
import { Notice } from '@/components/ui'
import { INVITATION_DAYS } from '@/lib/features/members/schema'
import { memberTexts as m } from '@/lib/shared/messages/members-console'

/** On a new installation every link leads to localhost, which a colleague finds out only by trying theirs. */
export function LocalLinksNotice(): ReactNode {
  const t = useT()
  const { publicUrl: url } = useSession()
  const isLocal = ['localhost', '127.0.0.1'].includes(new URL(url).hostname)
  return isLocal && <Notice tone="warning">{t(m.localLinks, { url })}</Notice>
}

/** Shows the invitation link that an action made, once. */
export function LinkDialog({ from }: { from: { data?: { link: string }; reset(): void } }): ReactNode {
  const t = useT()
  return (
    <SecretDialog
      title={t(m.link)}
      description={t(m.linkHint, { days: INVITATION_DAYS })}
      secret={from.data?.link}
      onClose={from.reset}
    >
      <LocalLinksNotice />
    </SecretDialog>
  )
}
