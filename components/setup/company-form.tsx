'use client'

import type { ReactNode } from 'react'
import { NewPasswordFields } from '@/components/members/new-password-fields'
import { RegionFields } from '@/components/members/region-fields'
import { CheckboxField, FieldRow, Form, TextField } from '@/components/patterns'
import { type OperationInput, useLocale, useT } from '@/components/shell'
import { Section } from '@/components/ui'
import { setupMessages as m } from '@/lib/shared/messages/setup'
import { signInMessages } from '@/lib/shared/messages/sign-in'

export type NewCompany = Omit<OperationInput<'setup.complete'>, 'token'>

export function CompanyForm({ onSubmit }: { onSubmit: (company: NewCompany) => Promise<void> }): ReactNode {
  const t = useT()
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
  const defaults = {
    name: '',
    code: '',
    locale: useLocale(),
    timeZone,
    adminName: '',
    username: '',
    password: '',
    again: '',
    sample: true,
  }
  const checkCode = (code: string) => (/^[\w-]{1,50}$/.test(code.trim()) ? undefined : t(m.codeRule))
  return (
    <Form
      fullWidth
      defaultValues={defaults}
      submitLabel={t(m.submit)}
      onSubmit={({ again: _, adminName, ...company }) =>
        onSubmit({ ...company, adminName: adminName.trim() || undefined })
      }
    >
      <Section title={t(m.company)} className="space-y-4 border-t pt-4">
        <FieldRow>
          <TextField required autoFocus name="name" label={t(m.companyName)} maxLength={100} />
          <TextField
            required
            name="code"
            label={t(signInMessages.company)}
            hint={t(m.codeHint)}
            autoCapitalize="none"
            validate={checkCode}
          />
        </FieldRow>
        <RegionFields timeZone={timeZone} />
      </Section>
      <Section title={t(m.admin)} className="space-y-4 border-y py-4">
        <FieldRow>
          <TextField name="adminName" label={t(m.adminName)} maxLength={100} autoComplete="name" />
          <TextField
            required
            name="username"
            label={t(signInMessages.username)}
            maxLength={100}
            autoCapitalize="none"
            autoComplete="username"
          />
        </FieldRow>
        <FieldRow>
          <NewPasswordFields />
        </FieldRow>
      </Section>
      <CheckboxField name="sample" label={t(m.sample)} hint={t(m.sampleHint)} />
    </Form>
  )
}
