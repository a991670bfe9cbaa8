'use client'

import { type FormEvent, type ReactNode, useEffect, useId, useRef } from 'react'
import { type DefaultValues, type FieldValues, FormProvider, type UseFormReturn, useForm } from 'react-hook-form'
import { useT } from '@/components/shell'
import { Button, cn, Dialog, type DialogProps, Notice } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { type Disclosure, useDisclosure } from './use-disclosure'

interface FormProps<Values extends FieldValues> {
  defaultValues: Values
  /** What it throws is shown in the form, which keeps its values. */
  onSubmit: (values: Values, form: UseFormReturn<Values>) => unknown
  submitLabel?: string
  /** Pass a function for fields that depend on other fields' values. */
  children?: ReactNode | ((values: Values, form: UseFormReturn<Values>) => ReactNode)
}

function Failure({ message }: { message: string }): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' })
  }, [])
  return (
    <div ref={box}>
      <Notice tone="danger">{message}</Notice>
    </div>
  )
}

function useFormElement<Values extends FieldValues>({ defaultValues, onSubmit, children }: FormProps<Values>) {
  const id = useId()
  const form = useForm<Values>({ defaultValues: defaultValues as DefaultValues<Values> })
  const { isSubmitting: busy, errors } = form.formState
  const submit = (event: FormEvent) => {
    // React bubbles events out of portals, into the form of a dialog underneath.
    event.stopPropagation()
    event.preventDefault()
    if (busy) return
    form.handleSubmit(async (values) => {
      try {
        await onSubmit(values, form)
      } catch (error) {
        form.setError('root', { message: error instanceof Error ? error.message : String(error) })
      }
    })()
  }
  const element = (footer?: ReactNode) => (
    <FormProvider {...form}>
      {/* Submitted before its script has loaded, a GET form would put a password in the address. */}
      <form id={id} method="post" noValidate onSubmit={submit} className="space-y-4">
        {typeof children === 'function' ? children(form.watch(), form) : children}
        {errors.root?.message && <Failure message={errors.root.message} />}
        {footer}
      </form>
    </FormProvider>
  )
  return { id, busy, element }
}

/** A form on a page, with its submit button. */
export function Form<Values extends FieldValues>(props: FormProps<Values> & { fullWidth?: boolean }): ReactNode {
  const t = useT()
  const { busy, element } = useFormElement(props)
  return element(
    <Button type="submit" variant="primary" loading={busy} className={cn(props.fullWidth && 'w-full')}>
      {props.submitLabel ?? t(common.save)}
    </Button>,
  )
}

type FormDialogProps<Values extends FieldValues> = FormProps<Values> &
  Pick<DialogProps, 'title' | 'description' | 'size'> & { danger?: boolean }

function OpenFormDialog<Values extends FieldValues>({
  close,
  ...props
}: FormDialogProps<Values> & { close: () => void }): ReactNode {
  const t = useT()
  const { id, busy, element } = useFormElement<Values>({
    ...props,
    async onSubmit(values, form) {
      await props.onSubmit(values, form)
      close()
    },
  })
  const footer = (
    <>
      <Button onClick={close}>{t(common.cancel)}</Button>
      <Button type="submit" form={id} variant={props.danger ? 'danger' : 'primary'} loading={busy}>
        {props.submitLabel ?? t(common.save)}
      </Button>
    </>
  )
  return (
    <Dialog
      open
      persistent
      onClose={close}
      title={props.title}
      description={props.description}
      size={props.size}
      footer={footer}
    >
      {element()}
    </Dialog>
  )
}

/** Starts from `defaultValues` each time it opens, and closes once `onSubmit` succeeds. */
export function FormDialog<Values extends FieldValues>({
  trigger,
  open,
  onClose,
  ...props
}: FormDialogProps<Values> & Disclosure): ReactNode {
  const { button, isOpen, close } = useDisclosure({ trigger, open, onClose })
  return (
    <>
      {button}
      {isOpen && <OpenFormDialog {...props} close={close} />}
    </>
  )
}
