'use client'

import { useSearchParams } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { SiteClientSetup } from '@/components/connect/client-setup'
import { OriginNotice } from '@/components/connect/origin-notice'
import { Loaded, ShowOnceSecret } from '@/components/patterns'
import { callOperation, type OperationOutput, useOperation, useT } from '@/components/shell'
import { StandalonePage } from '@/components/shell/standalone-page'
import { startSession } from '@/components/sign-in/start-session'
import { LinkButton, Notice } from '@/components/ui'
import { setupMessages as m } from '@/lib/shared/messages/setup'
import { signInMessages } from '@/lib/shared/messages/sign-in'
import { CompanyForm, type NewCompany } from './company-form'

type Made = OperationOutput<'setup.complete'> & { signedIn: boolean }

function FirstCall(): ReactNode {
  const t = useT()
  const { data } = useOperation(
    'calls.list',
    { limit: 1 },
    { refetchInterval: (calls) => (calls?.items.length ? false : 1500) },
  )
  const tool = data?.items[0]?.tool
  return <Notice tone={tool ? 'success' : 'neutral'}>{tool ? t(m.arrived, { tool }) : t(m.waiting)}</Notice>
}

export function SetupPage(): ReactNode {
  const t = useT()
  const token = useSearchParams().get('token') ?? ''
  const [made, setMade] = useState<Made>()
  const state = useOperation('setup.get', { token }, { enabled: !made, staleTime: Number.POSITIVE_INFINITY })

  async function create(company: NewCompany): Promise<void> {
    const result = await callOperation('setup.complete', { ...company, token })
    // The key shows only once, so it must show even if signing in fails.
    const signedIn = await startSession(
      { company: result.company, username: company.username, password: company.password },
      t,
    ).then(
      () => true,
      () => false,
    )
    setMade({ ...result, signedIn })
  }

  if (made) {
    return (
      <StandalonePage wide title={t(m.readyTitle)} description={t(m.readyIntro)}>
        <ShowOnceSecret secret={made.key} />
        <OriginNotice publicUrl={made.publicUrl} />
        <SiteClientSetup site={{ publicUrl: made.publicUrl, companyCode: made.company }} secret={made.key} />
        {made.signedIn && <FirstCall />}
        <LinkButton variant="primary" href="/" className="w-full">
          {t(m.open)}
        </LinkButton>
      </StandalonePage>
    )
  }
  return (
    <StandalonePage wide title={t(m.title)} description={state.data?.tokenValid && t(m.intro)}>
      <Loaded query={state}>
        {({ needed, tokenValid }) => {
          if (tokenValid) return <CompanyForm onSubmit={create} />
          if (needed) return <Notice tone="danger">{t(m.linkInvalid)}</Notice>
          return (
            <Notice
              action={
                <LinkButton size="sm" href="/sign-in">
                  {t(signInMessages.title)}
                </LinkButton>
              }
            >
              {t(m.alreadyDone)}
            </Notice>
          )
        }}
      </Loaded>
    </StandalonePage>
  )
}
