import type { ComponentProps, ReactNode } from 'react'
import { cn } from './cn'
import { CopyButton } from './copy-button'

/** An identifier inside a sentence or a cell. */
export function Code({ className, ...props }: ComponentProps<'code'>): ReactNode {
  return <code {...props} className={cn('wrap-anywhere rounded bg-muted px-1 py-0.5 text-xs', className)} />
}

interface CodeBlockProps {
  /** Anything but a string is shown as indented JSON. */
  code: unknown
  title?: ReactNode
  className?: string
}

export function CodeBlock({ code, title, className }: CodeBlockProps): ReactNode {
  const text = typeof code === 'string' ? code : (JSON.stringify(code, null, 2) ?? '')
  return (
    <div className="relative min-w-0 rounded-md border bg-subtle">
      {title && (
        <div className="truncate border-b py-2 pr-10 pl-3 text-muted-foreground text-xs leading-5">{title}</div>
      )}
      <CopyButton text={text} className="absolute top-1 right-1" />
      <pre
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll long text
        tabIndex={0}
        className={cn(
          'wrap-anywhere max-h-96 min-h-9 overflow-auto whitespace-pre-wrap px-3 py-2 text-xs leading-5',
          !title && 'pr-10',
          className,
        )}
      >
        {text}
      </pre>
    </div>
  )
}
