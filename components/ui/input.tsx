import { ChevronDown } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { cn } from './cn'

// Phones zoom into any field whose text is under 16px.
const control =
  'w-full min-w-0 rounded-md border border-input bg-surface px-2.5 text-[16px] text-foreground shadow-xs placeholder:text-muted-foreground/80 focus-visible:-outline-offset-1 disabled:bg-muted disabled:text-muted-foreground aria-invalid:border-danger sm:text-sm'

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return <input {...props} className={cn(control, 'h-8 text-ellipsis', className)} />
}

export function Textarea({ className, ...props }: ComponentProps<'textarea'>): ReactNode {
  return <textarea rows={4} {...props} className={cn(control, 'block py-1.5', className)} />
}

export interface Option<Value extends string = string> {
  value: Value
  label: string
  disabled?: boolean
}

export type SelectProps = ComponentProps<'select'> & {
  options: readonly Option[]
  /** The label of a first option whose value is the empty string. */
  placeholder?: string
}

/** The browser's own select, which phones and screen readers handle best. */
export function Select({ options, placeholder, className, ...props }: SelectProps): ReactNode {
  return (
    <span className={cn('relative block min-w-0', className)}>
      <select {...props} className={cn(control, 'h-8 appearance-none truncate pr-7')}>
        {placeholder !== undefined && <option value="">{placeholder}</option>}
        {options.map(({ value, label, disabled }) => (
          <option key={value} value={value} disabled={disabled}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute top-2 right-2 text-muted-foreground" />
    </span>
  )
}

type CheckboxProps = ComponentProps<'input'> & { label: ReactNode; hint?: ReactNode }

export function Checkbox({ label, hint, className, ...props }: CheckboxProps): ReactNode {
  return (
    <label
      className={cn('flex min-w-0 cursor-pointer items-start gap-2 py-0.5 has-disabled:cursor-default', className)}
    >
      <input type="checkbox" {...props} className="mt-0.5 size-4 shrink-0 accent-accent" />
      <span className="min-w-0 wrap-anywhere">
        {label}
        {hint && <span className="block text-muted-foreground text-xs">{hint}</span>}
      </span>
    </label>
  )
}
