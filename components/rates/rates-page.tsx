'use client'

import type { ReactNode } from 'react'
import { ExportMenu } from '@/components/imports/export-menu'
import { ImportDialog } from '@/components/imports/import-dialog'
import { Loaded, Page } from '@/components/patterns'
import { useOperation, useT } from '@/components/shell'
import { cn, Notice } from '@/components/ui'
import { ratesConsole as m } from '@/lib/shared/messages/rates-console'
import { AddRateDialog } from './add-rate-dialog'
import { FeedCard } from './feed-card'
import { HolidaysCard } from './holidays-card'
import { PairTable } from './pair-table'

export function RatesPage(): ReactNode {
  const t = useT()
  // A source that was just turned on is fetched in the background.
  const overview = useOperation(
    'rates.overview',
    {},
    { refetchInterval: (data) => (data?.feeds.some(({ pending }) => pending) ? 1500 : false) },
  )
  const actions = (
    <>
      <ExportMenu kind="rates" />
      <ImportDialog kind="rates" />
      <AddRateDialog />
    </>
  )
  return (
    <Page title={t(m.title)} description={t(m.intro)} actions={actions}>
      <Loaded query={overview}>
        {({ feeds, pairs, holidays, customsFixing }) => (
          <div className="flex flex-col gap-5">
            <div className={cn('grid gap-3 lg:grid-cols-3', pairs.length > 0 && 'max-lg:order-last')}>
              {feeds.map((feed) => (
                <FeedCard key={feed.source} feed={feed} />
              ))}
              <HolidaysCard holidays={holidays} fixing={customsFixing} />
            </div>
            {pairs[0]?.source === 'sample' && <Notice>{t(m.sample)}</Notice>}
            <PairTable pairs={pairs} />
          </div>
        )}
      </Loaded>
    </Page>
  )
}
