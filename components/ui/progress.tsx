'use client'

import { Progress as Base } from '@base-ui/react/progress'
import { LoaderCircle } from 'lucide-react'
import type { ReactNode } from 'react'
import { common } from '@/lib/shared/messages/common'
import { cn } from './cn'
import { useT } from './locale'

interface ProgressProps {
  label: string
  /** Null while the amount of work is unknown. */
  value: number | null
  max?: number
  className?: string
}

export function Progress({ label, value, max = 100, className }: ProgressProps): ReactNode {
  return (
    <Base.Root
      aria-label={label}
      value={value === null ? null : Math.min(value, max)}
      max={max || 1}
      className={className}
    >
      <Base.Track className="h-1.5 overflow-hidden rounded-full bg-border">
        <Base.Indicator className="h-full rounded-full bg-accent transition-[width] data-indeterminate:animate-pulse" />
      </Base.Track>
    </Base.Root>
  )
}

export function Spinner({ className }: { className?: string }): ReactNode {
  const t = useT()
  return (
    <LoaderCircle
      role="img"
      aria-label={t(common.loading)}
      className={cn('animate-spin text-muted-foreground', className)}
    />
  )
}

export function Skeleton({ className }: { className?: string }): ReactNode {
  return <span data-loading className={cn('block h-4 animate-pulse rounded bg-muted', className)} />
}
