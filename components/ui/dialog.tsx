'use client'

import { Dialog as Base } from '@base-ui/react/dialog'
import { X } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { common } from '@/lib/shared/messages/common'
import { IconButton } from './button'
import { cn } from './cn'
import { useT } from './locale'

const widths = { sm: 'max-w-md', md: 'max-w-xl', lg: 'max-w-3xl', xl: 'max-w-5xl' }

export interface DialogProps {
  open: boolean
  onClose: () => void
  title: ReactNode
  description?: ReactNode
  footer?: ReactNode
  size?: keyof typeof widths
  /** Ignore clicks outside, where a stray one would lose typed text or a secret. */
  persistent?: boolean
  children?: ReactNode
}

function Panel({
  open,
  onClose,
  title,
  description,
  footer,
  size = 'md',
  persistent,
  className,
  children,
}: DialogProps & { className: string }): ReactNode {
  const t = useT()
  const popup = useRef<HTMLDivElement>(null)
  // Focus starts in the first field of a form, not on the close button that comes before it.
  const firstField = () =>
    popup.current?.querySelector<HTMLElement>('form :is(input, textarea, select):enabled') ?? popup.current
  return (
    <Base.Root open={open} onOpenChange={(next) => next || onClose()} disablePointerDismissal={persistent}>
      <Base.Portal>
        <Base.Backdrop forceRender className="fixed inset-0 z-40 bg-backdrop" />
        <Base.Popup
          ref={popup}
          initialFocus={firstField}
          className={cn('fixed z-40 flex flex-col bg-surface shadow-2xl outline-none', widths[size], className)}
        >
          <div className="flex items-start gap-3 border-b py-3 pr-3 pl-5">
            <div className="min-w-0 flex-1 pt-1">
              <Base.Title className="wrap-anywhere line-clamp-3 font-semibold text-base">{title}</Base.Title>
              {description && (
                <Base.Description render={<div />} className="wrap-anywhere mt-0.5 text-muted-foreground">
                  {description}
                </Base.Description>
              )}
            </div>
            <Base.Close render={<IconButton icon={X} label={t(common.close)} />} />
          </div>
          <div
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll long text
            tabIndex={0}
            className="relative min-h-0 flex-auto space-y-5 overflow-y-auto p-5 -outline-offset-2 empty:hidden"
          >
            {children}
          </div>
          {footer && (
            <div className="mt-auto flex flex-wrap justify-end gap-2 border-t bg-subtle px-5 py-3">{footer}</div>
          )}
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  )
}

export function Dialog(props: DialogProps): ReactNode {
  return (
    <Panel
      {...props}
      className="inset-x-0 top-[6dvh] mx-auto max-h-[88dvh] w-[calc(100%-1.5rem)] overflow-hidden rounded-xl border"
    />
  )
}

export function Drawer({ side = 'right', ...props }: DialogProps & { side?: 'left' | 'right' }): ReactNode {
  return (
    <Panel
      {...props}
      className={cn(
        'inset-y-0 w-full motion-safe:transition-transform',
        side === 'right'
          ? 'right-0 data-starting-style:translate-x-8 sm:border-l'
          : 'left-0 max-w-72 border-r data-starting-style:-translate-x-8',
      )}
    />
  )
}
