'use client'

import type { ComponentProps, ReactNode } from 'react'
import { useController } from 'react-hook-form'
import { useT } from '@/components/shell'
import { Checkbox, cn, Input, type Option, Select, Switch, Textarea } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { Field, type FieldProps } from './field'

interface Bound<Value> extends FieldProps {
  name: string
  /** Gives the message for a wrong value. */
  validate?: (value: Value) => string | undefined
}

const isBlank = (value: unknown) => String(value ?? '').trim() === ''

/** Splits a field's props into those of its frame, those of its control, and its link to the form. */
function useBound<Value, Rest>(
  { name, label, hint, required, validate, ...rest }: Bound<Value> & Rest,
  check?: (value: Value) => string | undefined,
) {
  const t = useT()
  const { field, fieldState } = useController({
    name,
    rules: {
      validate(value: Value) {
        if (isBlank(value)) return required ? t(common.required) : undefined
        return check?.(value) ?? validate?.(value)
      },
    },
  })
  return { field, rest, frame: { label, hint, required, error: fieldState.error?.message } }
}

export function TextField(props: Bound<string> & ComponentProps<'input'>): ReactNode {
  const t = useT()
  const min = props.minLength ?? 0
  const { field, rest, frame } = useBound(props, (text: string) =>
    text.length < min ? t(common.tooShort, { min }) : undefined,
  )
  return (
    <Field {...frame}>
      {(control) => <Input autoComplete="off" {...rest} {...control} {...field} value={field.value ?? ''} />}
    </Field>
  )
}

export function TextareaField(props: Bound<string> & ComponentProps<'textarea'>): ReactNode {
  const { field, rest, frame } = useBound(props)
  return (
    <Field {...frame}>{(control) => <Textarea {...rest} {...control} {...field} value={field.value ?? ''} />}</Field>
  )
}

type NumberFieldProps = Bound<number> & Omit<ComponentProps<'input'>, 'min' | 'max'> & { min?: number; max?: number }

/** Its value is a number, or null when empty. */
export function NumberField(props: NumberFieldProps): ReactNode {
  const t = useT()
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = props
  const { field, rest, frame } = useBound(props, (value: number) => {
    if (Number.isNaN(value)) return t(common.notANumber)
    if (value < min) return t(common.tooSmall, { min })
    return value > max ? t(common.tooLarge, { max }) : undefined
  })
  // Text that is no number reads as empty, which often means "no limit"; it must be refused instead.
  const read = (input: HTMLInputElement) =>
    input.value === '' && !input.validity.badInput ? null : input.valueAsNumber
  return (
    <Field {...frame}>
      {(control) => (
        <Input
          type="number"
          step="any"
          {...rest}
          {...control}
          {...field}
          value={Number.isFinite(field.value) ? field.value : ''}
          onChange={(event) => field.onChange(read(event.currentTarget))}
          onInput={(event) => field.onChange(read(event.currentTarget))}
        />
      )}
    </Field>
  )
}

export function SelectField(props: Bound<string> & ComponentProps<typeof Select>): ReactNode {
  const { field, rest, frame } = useBound(props)
  return (
    <Field {...frame}>
      {(control) => <Select {...rest} options={props.options} {...control} {...field} value={field.value ?? ''} />}
    </Field>
  )
}

export function SwitchField({ name, label, hint, disabled }: Bound<boolean> & { disabled?: boolean }): ReactNode {
  const { field } = useController({ name })
  return (
    <div className="flex items-start justify-between gap-4">
      <div>
        <p className="font-medium">{label}</p>
        {hint && <p className="text-muted-foreground text-xs">{hint}</p>}
      </div>
      <Switch label={label} checked={Boolean(field.value)} onChange={field.onChange} disabled={disabled} />
    </div>
  )
}

export function CheckboxField({ name, label, hint, disabled }: Bound<boolean> & { disabled?: boolean }): ReactNode {
  const { field } = useController({ name })
  return (
    <Checkbox
      label={label}
      hint={hint}
      disabled={disabled}
      checked={Boolean(field.value)}
      onChange={(event) => field.onChange(event.target.checked)}
    />
  )
}

type ChoicesProps<Value> = Bound<Value> & { options: readonly (Option & { hint?: ReactNode })[]; columns?: 1 | 2 }

function Choices({
  label,
  hint,
  error,
  columns = 2,
  children,
}: FieldProps & { error?: string; columns?: 1 | 2; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0 space-y-1.5">
      <legend className="font-medium">{label}</legend>
      <div className={cn('grid gap-x-4 gap-y-1', columns === 2 && 'sm:grid-cols-2')}>{children}</div>
      {error && (
        <p role="alert" className="text-danger text-xs">
          {error}
        </p>
      )}
      {hint && <p className="text-muted-foreground text-xs">{hint}</p>}
    </fieldset>
  )
}

/** Its value is the array of ticked options. */
export function CheckboxGroupField(props: ChoicesProps<string[]>): ReactNode {
  const { field, frame } = useBound(props)
  const ticked: string[] = field.value ?? []
  return (
    <Choices {...frame} columns={props.columns}>
      {props.options.map(({ value, ...option }) => (
        <Checkbox
          key={value}
          {...option}
          checked={ticked.includes(value)}
          onChange={(event) =>
            field.onChange(event.target.checked ? [...ticked, value] : ticked.filter((other) => other !== value))
          }
        />
      ))}
    </Choices>
  )
}

export function RadioField(props: ChoicesProps<string> & { onPick?: (value: string) => void }): ReactNode {
  const { field, frame } = useBound(props)
  const pick = (value: string) => {
    field.onChange(value)
    props.onPick?.(value)
  }
  return (
    <Choices {...frame} columns={props.columns ?? 1}>
      {props.options.map(({ value, ...option }) => (
        <Checkbox
          key={value}
          {...option}
          type="radio"
          name={field.name}
          checked={field.value === value}
          onChange={() => pick(value)}
        />
      ))}
    </Choices>
  )
}
