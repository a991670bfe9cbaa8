'use client'

import { Lock, MenuIcon } from 'lucide-react'
import Link from 'next/link'
import { redirect, usePathname } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { EmptyState, Page } from '@/components/patterns'
import { Drawer, IconButton, Spinner } from '@/components/ui'
import { useT } from '@/components/ui/locale'
import { shellMessages as m } from '@/lib/shared/messages/shell'
import { AccountMenu } from './account-menu'
import { NoSessionPage } from './error-pages'
import { Logo } from './logo'
import { entryAt, mayOpen } from './menu-items'
import { Navigation } from './navigation'
import { SessionContext, useSession } from './session'
import { useOperation } from './use-operation'
import { WaitingCount } from './waiting-count'

/** The server refuses the data anyway; this says why instead of showing a page of failures. */
function Permitted({ children }: { children: ReactNode }): ReactNode {
  const t = useT()
  const { member } = useSession()
  const entry = entryAt(usePathname())
  if (!entry || mayOpen(entry, member)) return children
  if (entry.href === '/') redirect('/me')
  return (
    <Page title={t(entry.label)}>
      <EmptyState icon={Lock} title={t(m.forbidden)} description={t(m.forbiddenHint)} />
    </Page>
  )
}

export function ConsoleFrame({ children }: { children: ReactNode }): ReactNode {
  const t = useT()
  const [menuOpen, setMenuOpen] = useState(false)
  const { data: session, error, refetch } = useOperation('session.get', {})
  if (!session && error && error.code !== 'unauthorized') return <NoSessionPage error={error} retry={refetch} />
  if (!session) {
    return (
      <main data-loading className="grid min-h-dvh place-items-center">
        <Spinner />
      </main>
    )
  }
  return (
    <SessionContext value={session}>
      <header className="sticky top-0 z-30 flex items-center border-b bg-subtle max-lg:h-12 max-lg:px-2 lg:fixed lg:inset-y-0 lg:w-56 lg:flex-col lg:items-stretch lg:border-r lg:border-b-0">
        <a href="#content" className="sr-only rounded-md bg-surface focus:not-sr-only focus:p-2">
          {t(m.skip)}
        </a>
        <IconButton icon={MenuIcon} label={t(m.menu)} onClick={() => setMenuOpen(true)} className="lg:hidden" />
        <div className="flex min-w-0 items-center gap-2.5 px-2 max-lg:flex-1 lg:px-4 lg:py-3">
          <Logo />
          <div className="min-w-0">
            <p className="truncate font-semibold leading-4">{session.company.name}</p>
            <p className="truncate text-muted-foreground text-xs">Gatehouse · {session.company.code}</p>
          </div>
        </div>
        {session.member.permissions.includes('approvals') && (
          <Link href="/approvals" prefetch={false} className="flex p-2 empty:hidden lg:hidden">
            <WaitingCount />
          </Link>
        )}
        <div className="min-h-0 flex-1 mask-b-from-[calc(100%-2.5rem)] overflow-y-auto px-2 pb-8 max-lg:hidden">
          <Navigation />
        </div>
        <div className="lg:border-t lg:p-2">
          <AccountMenu />
        </div>
      </header>
      <Drawer side="left" title={t(m.menu)} open={menuOpen} onClose={() => setMenuOpen(false)}>
        <Navigation onNavigate={() => setMenuOpen(false)} />
      </Drawer>
      <main id="content" className="lg:pl-56">
        <Permitted>{children}</Permitted>
      </main>
    </SessionContext>
  )
}
