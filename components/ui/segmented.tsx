'use client'

import { type ReactNode, useId } from 'react'
import { cn } from './cn'
import type { Option } from './input'

const chosenColours = { success: 'has-checked:text-success', warning: 'has-checked:text-warning' }

interface SegmentedProps<Value extends string> {
  label: string
  value: Value
  options: readonly (Option<Value> & { tone?: keyof typeof chosenColours })[]
  onChange: (value: Value) => void
  disabled?: boolean
}

/** One of a few short choices, all in view. */
export function Segmented<Value extends string>({
  label,
  value,
  options,
  onChange,
  disabled,
}: SegmentedProps<Value>): ReactNode {
  const name = useId()
  return (
    <div role="radiogroup" aria-label={label} className="inline-flex shrink-0 rounded-md bg-muted p-0.5">
      {options.map((option) => (
        <label
          key={option.value}
          className={cn(
            'relative flex h-7 items-center whitespace-nowrap rounded px-2.5 font-medium text-muted-foreground text-xs outline-accent has-checked:bg-surface has-checked:text-foreground has-disabled:opacity-50 has-checked:shadow-sm has-focus-visible:outline-2 has-checked:ring-1 has-checked:ring-input',
            option.tone && chosenColours[option.tone],
          )}
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={disabled || option.disabled}
            onChange={() => onChange(option.value)}
            className="absolute inset-0 size-full opacity-0 enabled:cursor-pointer"
          />
          {option.label}
        </label>
      ))}
    </div>
  )
}
