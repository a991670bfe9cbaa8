'use client'

import { type ReactNode, useId } from 'react'

export interface FieldProps {
  label: string
  hint?: ReactNode
  required?: boolean
}

interface ControlProps {
  id: string
  'aria-describedby': string
  'aria-invalid': boolean
  'aria-required': boolean | undefined
}

/** A label, hint and error around any control; it works outside forms too. */
export function Field({
  label,
  hint,
  required,
  error,
  children,
}: FieldProps & { error?: string; children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId()
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <div className="font-medium">
        <label htmlFor={id}>{label}</label>
        {required && (
          <span aria-hidden className="ml-1 text-muted-foreground">
            *
          </span>
        )}
      </div>
      {children({ id, 'aria-describedby': `${id}-note`, 'aria-invalid': Boolean(error), 'aria-required': required })}
      <div id={`${id}-note`} className="space-y-1 text-xs empty:hidden">
        {error && (
          <p role="alert" className="text-danger">
            {error}
          </p>
        )}
        {hint && <p className="wrap-anywhere text-muted-foreground">{hint}</p>}
      </div>
    </div>
  )
}

/** Fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid gap-4 sm:auto-cols-fr sm:grid-flow-col">{children}</div>
}
