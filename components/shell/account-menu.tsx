'use client'

import { ChevronsUpDown, LogOut } from 'lucide-react'
import type { ReactNode } from 'react'
import { Menu, MenuItem, MenuSeparator } from '@/components/ui'
import { useT } from '@/components/ui/locale'
import { shellMessages as m } from '@/lib/shared/messages/shell'
import { leaveConsole } from './leave-console'
import { Preferences } from './preferences'
import { useSession } from './session'

export function AccountMenu(): ReactNode {
  const t = useT()
  const { member, company } = useSession()
  const trigger = (
    <button
      type="button"
      className="flex h-9 w-full min-w-0 items-center gap-2 rounded-md px-2 text-left hover:bg-muted"
    >
      <span
        aria-hidden
        className="grid size-6 shrink-0 place-items-center rounded-full bg-border font-medium text-xs uppercase"
      >
        {[...member.name][0]}
      </span>
      <span className="sr-only">{t(m.account)}</span>
      <span className="flex-1 truncate max-lg:sr-only">{member.name}</span>
      <ChevronsUpDown className="text-muted-foreground" />
    </button>
  )
  return (
    <Menu trigger={trigger} align="start">
      <Preferences />
      <MenuSeparator />
      <MenuItem icon={LogOut} onClick={() => leaveConsole(company.code)}>
        {t(m.signOut)}
      </MenuItem>
    </Menu>
  )
}
