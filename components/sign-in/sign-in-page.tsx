'use client'

import { useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { Form, TextField } from '@/components/patterns'
import { useOperation, useT } from '@/components/shell'
import { StandalonePage } from '@/components/shell/standalone-page'
import { Notice } from '@/components/ui'
import { signInMessages as m } from '@/lib/shared/messages/sign-in'
import { localAddress } from './local-address'
import { type Credentials, startSession } from './start-session'

const verbatim = { required: true, autoCapitalize: 'none', spellCheck: false }

export function SignInPage(): ReactNode {
  const t = useT()
  const query = useSearchParams()
  const setup = useOperation('setup.get', {})
  const defaults = { company: query.get('company') ?? '', username: query.get('username') ?? '', password: '' }
  async function submit(credentials: Credentials) {
    await startSession(credentials, t)
    location.replace(localAddress(query.get('callbackUrl'), location.origin))
  }
  return (
    <StandalonePage title={t(m.title)}>
      {setup.data?.needed && <Notice tone="accent">{t(m.notSetUp)}</Notice>}
      <Form fullWidth defaultValues={defaults} submitLabel={t(m.title)} onSubmit={submit}>
        <TextField {...verbatim} name="company" label={t(m.company)} autoComplete="on" autoFocus={!defaults.company} />
        <TextField
          {...verbatim}
          name="username"
          label={t(m.username)}
          autoComplete="username"
          autoFocus={Boolean(defaults.company)}
        />
        <TextField required name="password" type="password" label={t(m.password)} autoComplete="current-password" />
      </Form>
      <p className="text-muted-foreground text-xs">{t(m.forgotten)}</p>
    </StandalonePage>
  )
}
