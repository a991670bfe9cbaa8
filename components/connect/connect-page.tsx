'use client'

import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { DescriptionList, Field, Page } from '@/components/patterns'
import { useOperation, useT } from '@/components/shell'
import { Card, Input, LinkButton, Notice } from '@/components/ui'
import { connectMessages as m } from '@/lib/shared/messages/connect'
import { ClientSetup, Copyable, useSite } from './client-setup'
import { keyedUrl } from './clients'
import { OriginNotice } from './origin-notice'

export function ConnectPage(): ReactNode {
  const t = useT()
  const site = useSite()
  const oauth = useOperation('oauth.get', {})
  const [typed, setTyped] = useState('')
  const secret = /\bsk-[0-9a-f]{48}\b/.exec(typed)?.[0]
  const oauthNotice = oauth.data?.enabled === false && (
    <Notice
      tone="warning"
      action={
        <LinkButton size="sm" href="/oauth-access">
          {t(m.oauthOpen)}
        </LinkButton>
      }
    >
      {t(m.oauthOff)}
    </Notice>
  )
  return (
    <Page narrow title={t(m.title)} description={t(m.intro)}>
      <OriginNotice publicUrl={site.publicUrl} />
      <Card>
        <DescriptionList
          items={[
            [t(m.address), <Copyable key="url" label={t(m.address)} value={keyedUrl(site)} />],
            [t(m.companyCode), <Copyable key="code" label={t(m.companyCode)} value={site.companyCode} />],
            [t(m.transport), 'Streamable HTTP'],
          ]}
        />
      </Card>
      <Card className="space-y-4">
        <Field label={t(m.key)} hint={t(m.keyHint)} error={typed.trim() && !secret ? t(m.keyMalformed) : undefined}>
          {(control) => (
            <Input
              {...control}
              autoComplete="off"
              spellCheck={false}
              placeholder="sk-…"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
              className="font-mono"
            />
          )}
        </Field>
        <ClientSetup secret={secret} oauthNotice={oauthNotice} />
      </Card>
      <Card title={t(m.afterwards)}>
        <ol className="list-decimal space-y-1.5 pl-5">
          <li>
            <Link href="/keys" className="link">
              {t(m.checkKey)}
            </Link>
          </li>
          <li>{t(m.checkCall)}</li>
          <li>
            <Link href="/calls" className="link">
              {t(m.checkRecord)}
            </Link>
          </li>
        </ol>
        <p className="text-muted-foreground">{t(m.unsupported)}</p>
      </Card>
    </Page>
  )
}
