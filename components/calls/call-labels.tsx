'use client'

import type { ReactNode } from 'react'
import { useFormat, useT } from '@/components/shell'
import { Badge, type Tone } from '@/components/ui'
import type { CallSource, CallStatus } from '@/lib/shared/calls'
import { sourceNames, statusNames } from '@/lib/shared/messages/calls'

const tones: Record<CallStatus, Tone> = {
  success: 'success',
  business_error: 'warning',
  system_error: 'danger',
  timeout: 'danger',
  running: 'accent',
}

export function CallStatusBadge({ status }: { status: CallStatus }): ReactNode {
  return <Badge tone={tones[status]}>{useT()(statusNames[status])}</Badge>
}

export function SourceName({ source }: { source: string }): ReactNode {
  const t = useT()
  return source in sourceNames ? t(sourceNames[source as CallSource]) : source
}

export function Duration({ milliseconds }: { milliseconds: number | null }): ReactNode {
  const format = useFormat()
  return milliseconds === null ? '—' : format.duration(milliseconds)
}
