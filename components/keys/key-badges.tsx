'use client'

import type { ReactNode } from 'react'
import { useT } from '@/components/shell'
import { Badge } from '@/components/ui'
import { keyMessages as m } from '@/lib/shared/messages/keys'
import type { Key } from './types'

const tones = { active: 'success', expired: 'warning', revoked: 'neutral' } as const

export function KeyBadges({ apiKey }: { apiKey: Key }): ReactNode {
  const t = useT()
  return (
    <span className="inline-flex items-start gap-1 max-sm:in-[td]:flex-col">
      <Badge tone={tones[apiKey.state]}>{t(m[apiKey.state])}</Badge>
      {apiKey.isOAuthKey && <Badge tone="accent">{t(m.oauthKey)}</Badge>}
      {!apiKey.mcpAccess && <Badge>{t(m.apiOnly)}</Badge>}
    </span>
  )
}
