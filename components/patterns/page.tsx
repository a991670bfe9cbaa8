'use client'

import { ChevronLeft } from 'lucide-react'
import Link from 'next/link'
import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import { useT } from '@/components/shell'
import { entryAt } from '@/components/shell/menu-items'
import { cn } from '@/components/ui'

interface PageProps {
  title: string
  description?: ReactNode
  actions?: ReactNode
  /** For a page of forms or prose, which reads badly at full width. */
  narrow?: boolean
  children?: ReactNode
}

/** A page below an entry of the menu leads back to it. */
function WayBack(): ReactNode {
  const t = useT()
  const path = usePathname()
  const entry = entryAt(path)
  if (!entry || entry.href === path) return null
  return (
    <Link
      href={entry.href}
      prefetch={false}
      className="-mt-2 mb-1 -ml-1 flex h-6 w-fit items-center text-muted-foreground text-xs hover:text-foreground"
    >
      <ChevronLeft className="size-3.5" />
      {t(entry.label)}
    </Link>
  )
}

export function Page({ title, description, actions, narrow, children }: PageProps): ReactNode {
  return (
    <div className={cn('space-y-5 px-4 py-5 lg:px-8 lg:py-6', narrow ? 'max-w-4xl' : 'max-w-[100rem]')}>
      <title>{`${title} · Gatehouse`}</title>
      <WayBack />
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className="wrap-anywhere min-w-0 flex-1 basis-64">
          <h1 className="font-semibold text-xl tracking-tight">{title}</h1>
          {description && <div className="mt-0.5 max-w-4xl text-pretty text-muted-foreground">{description}</div>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
      {children}
    </div>
  )
}
