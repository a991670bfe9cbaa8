'use client'

import type { ReactNode } from 'react'
import { useFormContext } from 'react-hook-form'
import { TextField } from '@/components/patterns'
import { useT } from '@/components/shell'
import { invitationTexts as m } from '@/lib/shared/messages/members-console'

/** `password`, and `again` to catch a typing mistake. */
export function NewPasswordFields(): ReactNode {
  const t = useT()
  const form = useFormContext()
  const shared = { type: 'password', autoComplete: 'new-password', required: true, maxLength: 200 }
  return (
    <>
      <TextField {...shared} name="password" label={t(m.password)} hint={t(m.passwordHint)} minLength={8} />
      <TextField
        {...shared}
        name="again"
        label={t(m.again)}
        validate={(again) => (again === form.getValues('password') ? undefined : t(m.differ))}
      />
    </>
  )
}
