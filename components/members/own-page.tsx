'use client'

import type { ReactNode } from 'react'
import { toast } from 'sonner'
import { CallRecords } from '@/components/calls/call-records'
import { ClientSetup } from '@/components/connect/client-setup'
import { GrantsTable } from '@/components/oauth/grants-table'
import { FormDialog, Loaded, Page, TextField, useList } from '@/components/patterns'
import { UrlTabs } from '@/components/patterns/url-tabs'
import { callOperation, useOperation, useRefresh, useSession, useT } from '@/components/shell'
import { startSession } from '@/components/sign-in/start-session'
import { Badge, Button, Card, LinkButton, Notice, Section } from '@/components/ui'
import { ownTexts as m } from '@/lib/shared/messages/members-console'
import { NewPasswordFields } from './new-password-fields'
import { OwnKeys } from './own-keys'

function ChangePassword(): ReactNode {
  const t = useT()
  const refresh = useRefresh()
  const { member, company } = useSession()

  async function change({ currentPassword, password }: { currentPassword: string; password: string }): Promise<void> {
    await callOperation('me.changePassword', { currentPassword, password })
    toast.success(t(m.passwordChanged))
    // The change ended this sign-in too. If a new one fails, reading again leads to the sign-in page.
    await startSession({ company: company.code, username: member.username, password }, t).finally(refresh)
  }

  return (
    <FormDialog
      trigger={<Button>{t(m.changePassword)}</Button>}
      title={t(m.changePassword)}
      description={t(m.changePasswordLoses)}
      defaultValues={{ currentPassword: '', password: '', again: '' }}
      onSubmit={change}
    >
      <TextField
        name="currentPassword"
        type="password"
        autoComplete="current-password"
        label={t(m.currentPassword)}
        required
      />
      <NewPasswordFields />
    </FormDialog>
  )
}

function OwnClients(): ReactNode {
  const t = useT()
  const { can } = useSession()
  const list = useList([], { prefix: 'clients.' })
  const access = useOperation('oauth.ownAccess', {})
  const grants = useOperation('oauth.ownGrants', { page: list.page, limit: list.limit }, { keepPrevious: true })
  return (
    <>
      <Loaded query={access}>
        {({ paused, tools }) =>
          paused ? (
            <Notice
              tone="warning"
              title={t(m.cannotConnect)}
              action={
                can('mcp.manage') && (
                  <LinkButton size="sm" href="/oauth-access">
                    {t(m.openOAuth)}
                  </LinkButton>
                )
              }
            >
              {paused}
            </Notice>
          ) : (
            <Card title={t(m.howTo)} description={t(m.howToHint)}>
              <ClientSetup only="oauth" />
              <p className="flex flex-wrap items-center gap-1 border-t pt-3">
                <span className="mr-1 text-muted-foreground">{t(m.yourTools)}</span>
                {tools.map(({ name, title }) => (
                  <Badge key={name} title={name}>
                    {title}
                  </Badge>
                ))}
              </p>
            </Card>
          )
        }
      </Loaded>
      <Section title={t(m.connected)}>
        <GrantsTable
          of="oneself"
          list={list}
          grants={grants}
          empty={{ title: t(m.noClients), description: t(m.noClientsHint) }}
        />
      </Section>
    </>
  )
}

export function OwnPage(): ReactNode {
  const t = useT()
  const { member, company, can } = useSession()
  const hasKeys = Boolean(useOperation('me.listKeys', {}).data?.items.length)
  const keysTab = { value: 'keys', label: t(m.keys), content: <OwnKeys /> } as const
  const who = t(m.who, { name: member.name, username: member.username, code: company.code })
  return (
    <Page title={t(m.title)} description={who} actions={<ChangePassword />}>
      <UrlTabs
        tabs={[
          { value: 'clients', label: t(m.clients), content: <OwnClients /> },
          { value: 'calls', label: t(m.calls), content: <CallRecords memberId={member.id} /> },
          ...(can('keys.personal') || hasKeys ? [keysTab] : []),
        ]}
      />
    </Page>
  )
}
