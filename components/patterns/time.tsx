'use client'

import type { ReactNode } from 'react'
import { useFormat } from '@/components/shell'

interface TimeProps {
  value: string | number | Date | null | undefined
  as?: 'dateTime' | 'date' | 'time' | 'relative'
  /** Shown when there is no value. */
  fallback?: string
}

export function Time({ value, as = 'dateTime', fallback = '—' }: TimeProps): ReactNode {
  const format = useFormat()
  if (value === null || value === undefined) return <span className="text-muted-foreground">{fallback}</span>
  return (
    <time
      dateTime={new Date(value).toISOString()}
      title={`${format.dateTime(value)} ${format.timeZone}`}
      className="whitespace-nowrap tabular-nums"
    >
      {format[as](value)}
    </time>
  )
}
