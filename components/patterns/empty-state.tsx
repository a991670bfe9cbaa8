'use client'

import { Inbox, type LucideIcon, SearchX, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { useT } from '@/components/shell'
import { Button, Skeleton } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'

interface EmptyStateProps {
  icon?: LucideIcon
  title: string
  /** What to do next. */
  description?: ReactNode
  action?: ReactNode
}

export function EmptyState({ icon: Icon = Inbox, title, description, action }: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center px-4 py-12 text-center">
      <span className="mb-3 grid size-10 place-items-center rounded-lg border bg-subtle text-muted-foreground">
        <Icon className="size-5" />
      </span>
      <p className="font-medium">{title}</p>
      {description && <p className="wrap-anywhere mt-1 max-w-md text-balance text-muted-foreground">{description}</p>}
      {action && <div className="mt-4 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  )
}

export function NoMatchState({ onClear }: { onClear?: () => void }): ReactNode {
  const t = useT()
  const action = onClear && <Button onClick={onClear}>{t(common.clearFilters)}</Button>
  return <EmptyState icon={SearchX} title={t(common.noMatch)} description={t(common.noMatchHint)} action={action} />
}

export function FailureState({ error, onRetry }: { error: Error; onRetry?: () => unknown }): ReactNode {
  const t = useT()
  const action = onRetry && <Button onClick={() => onRetry()}>{t(common.retry)}</Button>
  return (
    <div role="alert" data-failure>
      <EmptyState icon={TriangleAlert} title={t(common.loadFailed)} description={error.message} action={action} />
    </div>
  )
}

/** What the patterns need of `useOperation`'s result. */
export interface Loading<Data> {
  data: Data | undefined
  error: Error | null
  refetch: () => unknown
}

/** Shows a skeleton, the failure, or the children once there is data. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Loading<Data>
  children: (data: Data) => ReactNode
}): ReactNode {
  // A failed refresh keeps what is on screen, so that a form in it does not lose its text.
  if (query.data !== undefined) return children(query.data)
  if (query.error) return <FailureState error={query.error} onRetry={query.refetch} />
  return (
    <div className="space-y-3 py-1">
      <Skeleton className="w-1/3" />
      <Skeleton className="w-2/3" />
      <Skeleton className="w-1/2" />
    </div>
  )
}
