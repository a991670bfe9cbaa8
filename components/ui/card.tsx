import type { ReactNode } from 'react'
import { cn } from './cn'

interface CardProps {
  title?: ReactNode
  description?: ReactNode
  actions?: ReactNode
  className?: string
  children?: ReactNode
}

/** A titled part of a page or drawer, without a frame. */
export function Section({ title, description, actions, className, children }: CardProps): ReactNode {
  return (
    <section className={cn('min-w-0 space-y-3', className)}>
      {(title || actions) && (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <div className={cn('min-w-0 flex-1', description ? 'basis-60' : 'basis-32')}>
            {title && <h2 className="wrap-anywhere font-semibold">{title}</h2>}
            {description && <p className="text-muted-foreground">{description}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  )
}

export function Card({ className, ...props }: CardProps): ReactNode {
  return <Section {...props} className={cn('rounded-lg border bg-surface p-4', className)} />
}
