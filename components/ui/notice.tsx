import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { type Tone, toneClasses } from './badge'
import { cn } from './cn'

const icons = { neutral: Info, accent: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleX }

interface NoticeProps {
  tone?: Tone
  title?: ReactNode
  action?: ReactNode
  className?: string
  children?: ReactNode
}

export function Notice({ tone = 'neutral', title, action, className, children }: NoticeProps): ReactNode {
  const Icon = icons[tone]
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={cn('flex flex-wrap items-center gap-x-3 gap-y-2 rounded-md px-3 py-2', toneClasses[tone], className)}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2">
        <Icon className="mt-0.5" />
        <div className="wrap-anywhere min-w-0 flex-1 whitespace-pre-line">
          {title && <p className="font-medium">{title}</p>}
          {children}
        </div>
      </div>
      {action && <div className="ml-auto text-foreground sm:-my-0.5">{action}</div>}
    </div>
  )
}
