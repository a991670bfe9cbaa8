'use client'

import type { ReactNode } from 'react'
import { Page, SearchFilter, useList } from '@/components/patterns'
import { UrlTabs } from '@/components/patterns/url-tabs'
import { useOperation, useT } from '@/components/shell'
import { oauthTexts as m } from '@/lib/shared/messages/oauth-console'
import { AccessCard } from './access-card'
import { AddressCheck } from './address-check'
import { ClientsTable } from './clients-table'
import { GrantsTable } from './grants-table'

function AllGrants(): ReactNode {
  const t = useT()
  const list = useList(['q'])
  const grants = useOperation(
    'oauth.listGrants',
    { ...list.filters, page: list.page, limit: list.limit },
    { keepPrevious: true },
  )
  const filters = <SearchFilter list={list} name="q" label={t(m.searchGrants)} />
  return (
    <GrantsTable
      of="everyone"
      list={list}
      grants={grants}
      filters={filters}
      empty={{ title: t(m.noGrants), description: t(m.noGrantsHint) }}
    />
  )
}

export function OAuthPage(): ReactNode {
  const t = useT()
  return (
    <Page title={t(m.title)} description={t(m.intro)}>
      <div className="grid gap-4 xl:grid-cols-2">
        <AccessCard />
        <AddressCheck />
      </div>
      <UrlTabs
        tabs={[
          { value: 'grants', label: t(m.grants), content: <AllGrants /> },
          { value: 'clients', label: t(m.clients), content: <ClientsTable /> },
        ]}
      />
    </Page>
  )
}
