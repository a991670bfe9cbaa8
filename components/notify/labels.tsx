'use client'

import type { ReactNode } from 'react'
import { type OperationOutput, useT } from '@/components/shell'
import { Badge } from '@/components/ui'
import type { DeliveryStatus } from '@/lib/features/notify/schema'
import type { Message, Translate } from '@/lib/shared/i18n'
import { deliveryStatusNames, roomsPage as m, pushStateNames } from '@/lib/shared/messages/notify-console'

export type Room = OperationOutput<'rooms.get'>

const stateTones = { ready: 'success', blocked: 'danger', unknown: 'neutral' } as const
const statusTones = {
  queued: 'neutral',
  sending: 'accent',
  sent: 'success',
  failed: 'danger',
  unknown: 'warning',
} as const

export const optionsOf = (t: Translate, names: Record<string, Message>): { value: string; label: string }[] =>
  Object.entries(names).map(([value, name]) => ({ value, label: t(name) }))

/** Refreshes a delivery until it has ended. */
export const whileUnfinished = (delivery: { status: DeliveryStatus } | undefined): number | false =>
  (delivery?.status === 'queued' || delivery?.status === 'sending') && 1000

export function RoomState({ room }: { room: Room }): ReactNode {
  const t = useT()
  if (room.sample || !room.enabled) return <Badge>{t(room.sample ? m.sample : m.off)}</Badge>
  return <Badge tone={stateTones[room.pushState]}>{t(pushStateNames[room.pushState])}</Badge>
}

export function RoomOwner({ room: { internal, customerCode, customerName } }: { room: Room }): ReactNode {
  const t = useT()
  if (internal) return <Badge tone="accent">{t(m.internal)}</Badge>
  return customerName === customerCode ? (customerCode ?? '—') : `${customerName} (${customerCode})`
}

export function StatusBadge({ status }: { status: DeliveryStatus }): ReactNode {
  const t = useT()
  return <Badge tone={statusTones[status]}>{t(deliveryStatusNames[status])}</Badge>
}
