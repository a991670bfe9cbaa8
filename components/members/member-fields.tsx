'use client'

import type { ReactNode } from 'react'
import { SelectField, TextField } from '@/components/patterns'
import { type OperationOutput, useT } from '@/components/shell'
import { memberTexts as m } from '@/lib/shared/messages/members-console'

export type Role = OperationOutput<'roles.list'>['items'][number]

export function MemberFields({ roles }: { roles: readonly Role[] }): ReactNode {
  const t = useT()
  const options = roles.filter((role) => role.grantable).map(({ id, name }) => ({ value: id, label: name }))
  return (
    <>
      <TextField name="name" label={t(m.name)} required maxLength={100} />
      <TextField name="username" label={t(m.username)} hint={t(m.usernameHint)} required maxLength={100} />
      <SelectField name="roleId" label={t(m.role)} options={options} required />
    </>
  )
}
