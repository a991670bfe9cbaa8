'use client'

import { Languages } from 'lucide-react'
import type { ReactNode } from 'react'
import { cn, IconButton, Menu } from '@/components/ui'
import { useT } from '@/components/ui/locale'
import { shellMessages as m } from '@/lib/shared/messages/shell'
import { Logo } from './logo'
import { Preferences } from './preferences'

interface StandalonePageProps {
  title: string
  description?: ReactNode
  wide?: boolean
  children?: ReactNode
}

/** A page outside the console's frame, which needs no session: sign-in, set-up, consent, errors. */
export function StandalonePage({ title, description, wide, children }: StandalonePageProps): ReactNode {
  const t = useT()
  return (
    <div className="min-h-dvh bg-subtle px-4 pt-[8dvh] pb-10">
      <title>{`${title} · Gatehouse`}</title>
      <div className={cn('mx-auto space-y-4', wide ? 'max-w-2xl' : 'max-w-sm')}>
        <header className="flex items-center gap-2">
          <Logo />
          <span className="flex-1 font-semibold text-base">Gatehouse</span>
          <Menu trigger={<IconButton icon={Languages} label={t(m.language)} />}>
            <Preferences />
          </Menu>
        </header>
        <main className="space-y-5 rounded-xl border bg-surface p-6 shadow-xs">
          <div className="wrap-anywhere space-y-1">
            <h1 className="font-semibold text-lg tracking-tight">{title}</h1>
            {description && <p className="text-muted-foreground">{description}</p>}
          </div>
          {children}
        </main>
      </div>
    </div>
  )
}
