import type { ReactNode } from 'react'
import { cn } from '@/components/ui'

interface PageProps {
  title: string
  description?: ReactNode
  actions?: ReactNode
  /** For a page of forms or prose, which reads badly at full width. */
  narrow?: boolean
  children?: ReactNode
}

export function Page({ title, description, actions, narrow, children }: PageProps): ReactNode {
  return (
    <div className={cn('space-y-5 px-4 py-5 lg:px-8 lg:py-6', narrow ? 'max-w-4xl' : 'max-w-[100rem]')}>
      <title>{`${title} · Gatehouse`}</title>
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className="wrap-anywhere min-w-0 flex-1 basis-64">
          <h1 className="font-semibold text-xl tracking-tight">{title}</h1>
          {description && <div className="mt-0.5 max-w-3xl text-muted-foreground">{description}</div>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
      {children}
    </div>
  )
}
