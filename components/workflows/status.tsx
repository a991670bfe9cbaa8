'use client'

import type { ReactNode } from 'react'
import { useT } from '@/components/shell'
import { Badge, type Tone } from '@/components/ui'
import type { Translate } from '@/lib/shared/i18n'
import { reasonNames, statusNames } from '@/lib/shared/messages/workflows-console'

export type Status = keyof typeof statusNames

/** Pages poll, because a change may come from any process that shares the database. */
export const live = { refetchInterval: 1000 }

export const toneOf = (status: Status): Tone => tones[status] ?? 'neutral'

const tones: Partial<Record<Status, Tone>> = {
  running: 'accent',
  completed: 'success',
  awaiting_approval: 'warning',
  paused: 'warning',
  sent_back: 'warning',
  failed: 'danger',
}

export function StatusBadge({ status }: { status: Status }): ReactNode {
  const t = useT()
  return <Badge tone={toneOf(status)}>{t(statusNames[status])}</Badge>
}

/** The engine gives its own reasons as codes. Any other is what a person or a provider said. */
export const wordReason = (t: Translate, reason: string): string =>
  Object.hasOwn(reasonNames, reason) ? t(reasonNames[reason as keyof typeof reasonNames]) : reason

/** A running execution that needs a person says so. */
export const shownState = ({ state, waiting }: { state: Status; waiting: number }): Status =>
  state === 'running' && waiting > 0 ? 'awaiting_approval' : state
