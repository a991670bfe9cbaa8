'use client'

import Link from 'next/link'
import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import { useT } from '@/components/ui/locale'
import { shellMessages as m } from '@/lib/shared/messages/shell'
import { entryAt, mayOpen, menuGroups } from './menu-items'
import { useSession } from './session'
import { WaitingCount } from './waiting-count'

// Not `scrollIntoView`, which would also make the Tab key start from here and miss the skip link.
function reveal(link: HTMLElement | null): void {
  const box = link?.closest('nav')?.parentElement
  if (!link || !box) return
  const [entry, view] = [link.getBoundingClientRect(), box.getBoundingClientRect()]
  box.scrollTop +=
    Math.max(0, entry.bottom + 2 * entry.height - view.bottom) + Math.min(0, entry.top - entry.height - view.top)
}

export function Navigation({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const t = useT()
  const { member } = useSession()
  const current = entryAt(usePathname())
  const groups = menuGroups
    .map((group) => ({ ...group, entries: group.entries.filter((entry) => mayOpen(entry, member)) }))
    .filter((group) => group.entries.length > 0)
  return (
    <nav aria-label={t(m.menu)} className="space-y-3">
      {groups.map((group) => (
        <div key={group.label.en}>
          <p className="px-2 py-1 text-muted-foreground text-xs">{t(group.label)}</p>
          <ul aria-label={t(group.label)}>
            {group.entries.map((entry) => (
              <li key={entry.href}>
                {/* Prefetching thirty pages on every visit would cost the thread that serves calls. */}
                <Link
                  href={entry.href}
                  ref={entry === current ? reveal : undefined}
                  prefetch={false}
                  onClick={onNavigate}
                  aria-current={entry === current ? 'page' : undefined}
                  className="group flex h-9 items-center gap-2 rounded-md px-2 -outline-offset-2 hover:bg-muted aria-[current]:bg-accent-soft aria-[current]:font-medium aria-[current]:text-accent lg:h-7"
                >
                  <entry.icon className="text-muted-foreground group-aria-[current]:text-accent" />
                  <span className="truncate">{t(entry.label)}</span>
                  {entry.href === '/approvals' && <WaitingCount />}
                </Link>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  )
}
