'use client'

import type { ReactNode } from 'react'
import { Button, LinkButton } from '@/components/ui'
import { useT } from '@/components/ui/locale'
import { common } from '@/lib/shared/messages/common'
import { shellMessages as m } from '@/lib/shared/messages/shell'
import { leaveConsole } from './leave-console'
import { StandalonePage } from './standalone-page'

export function NotFoundPage(): ReactNode {
  const t = useT()
  return (
    <StandalonePage title={t(m.notFound)} description={t(m.notFoundHint)}>
      <LinkButton href="/">{t(m.home)}</LinkButton>
    </StandalonePage>
  )
}

export function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  const t = useT()
  return (
    <StandalonePage title={t(m.crashed)} description={t(m.crashedHint)}>
      <div className="flex gap-2">
        <Button variant="primary" onClick={retry}>
          {t(common.retry)}
        </Button>
        <LinkButton href="/">{t(m.home)}</LinkButton>
      </div>
    </StandalonePage>
  )
}

/** The server is out of reach, or it refuses this member, as it does while their company is suspended. */
export function NoSessionPage({ error, retry }: { error: Error; retry: () => unknown }): ReactNode {
  const t = useT()
  return (
    <StandalonePage title={t(m.closed)} description={error.message}>
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" onClick={() => retry()}>
          {t(common.retry)}
        </Button>
        <Button onClick={() => leaveConsole()}>{t(m.signOut)}</Button>
      </div>
    </StandalonePage>
  )
}
