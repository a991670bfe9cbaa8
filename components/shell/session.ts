'use client'

import { createContext, use } from 'react'
import type { Locale } from '@/lib/shared/i18n'
import type { Permission } from '@/lib/shared/permissions'

export interface Session {
  member: { id: string; name: string; username: string; permissions: readonly string[]; operator: boolean }
  company: { id: string; code: string; name: string; locale: Locale; timeZone: string }
  publicUrl: string
}

export const SessionContext = createContext<Session | null>(null)

/** The signed-in member. `can` tells whether they have any of the permissions. */
export function useSession(): Session & { can: (...anyOf: Permission[]) => boolean } {
  const session = use(SessionContext)
  if (!session) throw new Error('useSession needs a page under app/(console)')
  return { ...session, can: (...anyOf) => anyOf.some((permission) => session.member.permissions.includes(permission)) }
}
