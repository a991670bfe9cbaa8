import type { ReactNode } from 'react'
import { Skeleton } from '@/components/ui'

/** One figure; a skeleton while `value` is undefined. */
export function Stat({ label, value, hint }: { label: string; value: ReactNode; hint?: ReactNode }): ReactNode {
  return (
    <div className="min-w-0 rounded-lg border bg-surface px-4 py-3">
      <p className="text-muted-foreground text-xs">{label}</p>
      <p className="mt-1 truncate font-semibold text-2xl tabular-nums tracking-tight">
        {value === undefined ? <Skeleton className="my-1 h-6 w-20" /> : value}
      </p>
      {hint && <div className="mt-0.5 text-muted-foreground text-xs">{hint}</div>}
    </div>
  )
}

export function StatRow({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-2 gap-3 md:auto-cols-fr md:grid-flow-col md:grid-cols-none">{children}</div>
}
