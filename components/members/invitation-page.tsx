'use client'

import { useSearchParams } from 'next/navigation'
import { type ReactNode, useSyncExternalStore } from 'react'
import { DescriptionList, Form } from '@/components/patterns'
import { callOperation, useOperation, useT } from '@/components/shell'
import { StandalonePage } from '@/components/shell/standalone-page'
import { startSession } from '@/components/sign-in/start-session'
import { LinkButton, Notice, Skeleton } from '@/components/ui'
import { invitationTexts as m, memberTexts } from '@/lib/shared/messages/members-console'
import { NewPasswordFields } from './new-password-fields'

function onHashChange(notify: () => void): () => void {
  addEventListener('hashchange', notify)
  return () => removeEventListener('hashchange', notify)
}

const signInAddress = (fields: Record<string, string>): string => `/sign-in?${new URLSearchParams(fields)}`

export function InvitationPage(): ReactNode {
  const t = useT()
  const company = useSearchParams().get('company') ?? ''
  const token = useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1, 200),
    () => undefined,
  )
  const { data, error } = useOperation(
    'invitation.get',
    { token: token ?? '' },
    { enabled: token !== undefined, staleTime: Infinity },
  )

  async function accept({ password }: { password: string }): Promise<void> {
    const account = await callOperation('invitation.accept', { token: token ?? '', password })
    // The link is used up either way, so a failure to sign in must not leave the member on this form.
    const next = await startSession({ ...account, password }, t).then(
      () => '/me',
      () => signInAddress(account),
    )
    location.replace(next)
  }

  return (
    <StandalonePage
      title={t(m.title)}
      description={data && t(m.welcome, { name: data.name, company: data.companyName })}
    >
      {data ? (
        <Form fullWidth submitLabel={t(m.submit)} defaultValues={{ password: '', again: '' }} onSubmit={accept}>
          <div className="space-y-2 rounded-md border bg-subtle p-3">
            <DescriptionList
              items={[
                [t(m.company), data.company],
                [t(memberTexts.username), data.username],
              ]}
            />
            <p className="text-muted-foreground text-xs">{t(m.remember)}</p>
          </div>
          {/* For the browser's password manager. */}
          <input hidden readOnly autoComplete="username" value={data.username} />
          <NewPasswordFields />
        </Form>
      ) : error ? (
        <>
          <Notice tone="danger">{error.message}</Notice>
          <LinkButton href={signInAddress({ company })}>{t(m.signIn)}</LinkButton>
        </>
      ) : (
        <Skeleton />
      )}
    </StandalonePage>
  )
}
