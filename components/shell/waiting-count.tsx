'use client'

import type { ReactNode } from 'react'
import { Badge } from '@/components/ui'
import { useT } from '@/components/ui/locale'
import { shellMessages as m } from '@/lib/shared/messages/shell'
import { useOperation } from './use-operation'

// A held call waits under a minute, so an approver on another page must hear of it well within that.
const poll = { refetchInterval: 10_000 }

export function WaitingCount(): ReactNode {
  const t = useT()
  const calls = useOperation('approvals.list', { limit: 1 }, poll).data?.total ?? 0
  const steps = useOperation('workflows.approvals', {}, poll).data?.total ?? 0
  if (calls + steps === 0) return null
  return (
    <Badge
      tone="warning"
      role="img"
      aria-label={t(m.waiting, { count: calls + steps })}
      className="ml-auto tabular-nums"
    >
      {calls + steps}
    </Badge>
  )
}
